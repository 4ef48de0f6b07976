//! The grammar: a header, then its rows, again and again.

use super::title::skip_title;
use super::tokens::{Tile, Token, Tokens};
use super::{Entry, Fault, MAX_BYTES, Place, ReadError};
use crate::maze::{Cell, MAX_SIDE, Maze};

/// The mazes of a text, read as they are asked for. See [`read_entries`](super::read_entries).
#[derive(Clone)]
pub struct Entries<'a>(Stage<'a>);

#[derive(Clone)]
enum Stage<'a> {
    Unread(&'a str),
    BeforeHeader(Tokens<'a>),
    Done,
}

impl<'a> Entries<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self(Stage::Unread(text))
    }

    fn read(&mut self) -> Result<Option<Entry>, ReadError> {
        let mut tokens = match std::mem::replace(&mut self.0, Stage::Done) {
            Stage::Unread(text) if text.len() > MAX_BYTES => {
                return Err(Fault::TextTooLong.at(Place::FIRST));
            }
            Stage::Unread(text) => match skip_title(Tokens::new(text))? {
                Some(tokens) => tokens,
                None => return bare_maze(&mut Tokens::new(text)).map(Some),
            },
            Stage::BeforeHeader(tokens) => tokens,
            Stage::Done => return Ok(None),
        };
        tokens.skip_row_ends();
        if tokens.token == Token::End || tokens.at_terminator() {
            return Ok(None);
        }
        let entry = headed_maze(&mut tokens)?;
        self.0 = Stage::BeforeHeader(tokens);
        Ok(Some(entry))
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

fn headed_maze(tokens: &mut Tokens) -> Result<Entry, ReadError> {
    let place = tokens.place;
    if tokens.numbers_ahead() < 2 {
        return Err(Fault::HeaderExpected.at(place));
    }
    let (rows, columns, t) = (side(tokens)?, side(tokens)?, time(tokens)?);
    let mut grid = Grid::default();
    while grid.len() < rows * columns {
        let row_end = tokens.place;
        tokens.skip_row_ends();
        if tokens.token == Token::End || tokens.numbers_ahead() >= 2 {
            let place = if tokens.token == Token::End { row_end } else { tokens.place };
            return Err(
                Fault::MissingRows { found: grid.len() / columns, expected: rows }.at(place)
            );
        }
        let row_start = tokens.place;
        let room = rows * columns - grid.len();
        let found = grid.read_line(tokens, room)?;
        if found > room || found % columns != 0 {
            return Err(Fault::RowLength { found, expected: columns }.at(row_start));
        }
    }
    Ok(Entry { maze: grid.into_maze(columns, place)?, t, place })
}

fn bare_maze(tokens: &mut Tokens) -> Result<Entry, ReadError> {
    const LIMIT: u32 = MAX_SIDE as u32;
    tokens.skip_row_ends();
    let place = tokens.place;
    let mut grid = Grid::default();
    let mut columns = None;
    while tokens.token != Token::End && !tokens.at_terminator() {
        let row_start = tokens.place;
        let found = grid.read_line(tokens, LIMIT)?;
        let expected = *columns.get_or_insert(found);
        if found == 0 {
            return Err(Fault::UnknownCell { found: tokens.written }.at(row_start));
        } else if found != expected {
            return Err(Fault::UnevenRows { found, expected }.at(row_start));
        } else if found > LIMIT || grid.len() > LIMIT * found {
            return Err(Fault::BadSize.at(row_start));
        }
        tokens.skip_row_ends();
    }
    let columns = columns.ok_or(Fault::NoMaze.at(Place::FIRST))?;
    Ok(Entry { maze: grid.into_maze(columns, place)?, t: None, place })
}

fn side(tokens: &mut Tokens) -> Result<u32, ReadError> {
    match tokens.token {
        Token::Number(Some(side)) if (1..=MAX_SIDE).contains(&(side as usize)) => {
            tokens.advance();
            Ok(side)
        }
        _ => Err(Fault::BadSize.at(tokens.place)),
    }
}

fn time(tokens: &mut Tokens) -> Result<Option<u32>, ReadError> {
    match tokens.token {
        Token::Number(None) | Token::Other(_) => Err(Fault::BadTime.at(tokens.place)),
        Token::Number(t) => {
            tokens.advance();
            match tokens.token {
                Token::Number(_) => Err(Fault::LongHeader.at(tokens.place)),
                _ => Ok(t),
            }
        }
        _ => Ok(None),
    }
}

/// The cells read so far.
#[derive(Default)]
struct Grid {
    walls: Vec<bool>,
    start: Option<(usize, Place)>,
    door: Option<(usize, Place)>,
}

impl Grid {
    fn len(&self) -> u32 {
        self.walls.len() as u32
    }

    /// Counts the cells up to the end of the line or the next header, and keeps `room` at most.
    fn read_line(&mut self, tokens: &mut Tokens, room: u32) -> Result<u32, ReadError> {
        let mut found = 0;
        while let Token::Tile(tile) = tokens.token {
            if found < room {
                self.push(tile, tokens.place)?;
            }
            found += 1;
            tokens.advance();
        }
        if tokens.at_row_end() || tokens.numbers_ahead() >= 2 {
            Ok(found)
        } else {
            Err(Fault::UnknownCell { found: tokens.written }.at(tokens.place))
        }
    }

    fn push(&mut self, tile: Tile, place: Place) -> Result<(), ReadError> {
        let here = Some((self.walls.len(), place));
        match (tile, self.start, self.door) {
            (Tile::Start, Some((_, first)), _) => {
                return Err(Fault::SecondStart { first }.at(place));
            }
            (Tile::Door, _, Some((_, first))) => return Err(Fault::SecondDoor { first }.at(place)),
            (Tile::Start, ..) => self.start = here,
            (Tile::Door, ..) => self.door = here,
            (Tile::Floor | Tile::Wall, ..) => {}
        }
        self.walls.push(tile == Tile::Wall);
        Ok(())
    }

    fn into_maze(self, columns: u32, place: Place) -> Result<Maze, ReadError> {
        let columns = columns as usize;
        let cell = |(index, _)| Cell::new(index / columns, index % columns);
        let start = self.start.map(cell).ok_or(Fault::NoStart.at(place))?;
        let door = self.door.map(cell).ok_or(Fault::NoDoor.at(place))?;
        Ok(Maze::new(columns, self.walls, start, door))
    }
}
