//! The grammar: a header, then its rows, again and again.

use super::lookalikes::{self, Spacing};
use super::title::{Start, skip_title};
use super::tokens::{Sign, Token, Tokens};
use super::{Entry, Fault, MAX_BYTES, Place, ReadError};
use crate::maze::{Cell, MAX_SIDE, Maze};

/// The mazes of a text, read as they are asked for. See [`read_entries`](super::read_entries).
#[derive(Clone)]
pub struct Entries<'a> {
    text: &'a str,
    stage: Stage<'a>,
}

#[derive(Clone)]
enum Stage<'a> {
    Unread,
    BeforeHeader(Tokens<'a>),
    AtTerminator(Tokens<'a>),
    Done,
}

impl<'a> Entries<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, stage: Stage::Unread }
    }

    fn read(&mut self) -> Result<Option<Entry>, ReadError> {
        let (from, entry) = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Unread if self.text.len() > MAX_BYTES => {
                return Err(Fault::TextTooLong.at(Place::FIRST));
            }
            Stage::Unread => (Tokens::new(self.text), self.read_first()),
            Stage::BeforeHeader(tokens) => (tokens, self.read_headed(tokens)),
            ended => {
                self.stage = ended;
                return Ok(None);
            }
        };
        entry.map_err(|error| lookalikes::explain(error, self.text, from))
    }

    fn read_first(&mut self) -> Result<Option<Entry>, ReadError> {
        let top = Tokens::new(self.text);
        match skip_title(top, is_whole_case) {
            Start::Header(tokens) | Start::Guess(tokens) if tokens.at_terminator() => {
                let is_grid = lookalikes::are_rows_of_three(tokens)
                    && !is_whole_case(tokens.behind_terminator());
                let grid = is_grid.then(|| Fault::DigitGrid.at(tokens.place));
                lookalikes::digit_grid(top).or(grid).map_or_else(|| self.read_headed(tokens), Err)
            }
            Start::Header(tokens) | Start::Guess(tokens) => self.read_headed(tokens),
            Start::Rows(mut tokens) => {
                let entry = bare_maze(&mut tokens)?;
                self.stage = Stage::BeforeHeader(tokens);
                Ok(Some(entry))
            }
            Start::Stray(place) => Err(Fault::HeaderExpected.at(place)),
        }
    }

    fn read_headed(&mut self, mut tokens: Tokens<'a>) -> Result<Option<Entry>, ReadError> {
        tokens.skip_row_ends();
        if tokens.token == Token::End {
            return Ok(None);
        } else if tokens.at_terminator() {
            self.stage = Stage::AtTerminator(tokens);
            return Ok(None);
        }
        let entry = headed_maze(&mut tokens)?;
        self.stage = Stage::BeforeHeader(tokens);
        Ok(Some(entry))
    }
}

impl Iterator for Entries<'_> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Whether a text that is still arriving has reached neither its `0 0 0` nor a fault that nothing
/// further can mend.
pub fn needs_more(text: &str) -> bool {
    let mut tokens = match skip_title(Tokens::new(text), is_whole_case) {
        Start::Header(tokens) => tokens,
        Start::Rows(tokens) => return !tokens.onwards().any(|ahead| ahead.at_terminator()),
        Start::Stray(_) => return false,
        Start::Guess(_) => return true,
    };
    loop {
        tokens.skip_row_ends();
        if tokens.at_terminator() {
            return false;
        } else if let Err(error) = headed_maze(&mut tokens) {
            let is_number = |token| matches!(token, Token::Number(_));
            let is_cut_short = match error.fault {
                Fault::HeaderExpected => tokens.across_rows().all(is_number),
                Fault::MissingRows { .. } => tokens.token == Token::End,
                _ => false,
            };
            return is_cut_short || !tokens.onwards().any(|ahead| ahead.token == Token::LineEnd);
        }
    }
}

/// The line of a maze that stands behind the `0 0 0`, and so is not read.
pub fn unread_line(text: &str) -> Option<u32> {
    let mut entries = Entries::new(text);
    entries.by_ref().for_each(drop);
    let Stage::AtTerminator(terminator) = entries.stage else { return None };
    let entry = match skip_title(terminator.behind_terminator(), is_whole_case) {
        Start::Header(mut tokens) | Start::Guess(mut tokens) => headed_maze(&mut tokens),
        Start::Rows(mut tokens) => bare_maze(&mut tokens),
        Start::Stray(place) => return Some(place.line),
    };
    entry.ok().map(|entry| entry.place.line)
}

/// Whether a faultless case begins here, and ends where the next may begin.
fn is_whole_case(mut tokens: Tokens) -> bool {
    headed_maze(&mut tokens).is_ok() && {
        tokens.skip_row_ends();
        matches!(tokens.token, Token::Number(_) | Token::End)
    }
}

fn headed_maze(tokens: &mut Tokens) -> Result<Entry, ReadError> {
    let place = tokens.place;
    let (rows, columns, t) = header(tokens)?;
    let first_row = *tokens;
    if lookalikes::has_sides_swapped(first_row, rows, columns) {
        return Err(Fault::SidesSwapped { rows, columns }.at(place));
    }
    let mut grid = Grid { walls: Vec::with_capacity((rows * columns) as usize), ..Grid::default() };
    while grid.len() < rows * columns {
        let row_end = tokens.place;
        tokens.skip_row_ends();
        if tokens.token == Token::End || tokens.at_header() {
            let place = if tokens.token == Token::End { row_end } else { tokens.place };
            return Err(
                Fault::MissingRows { found: grid.len() / columns, expected: rows }.at(place)
            );
        }
        let row_start = tokens.place;
        let room = rows * columns - grid.len();
        let found = grid.read_line(tokens, room)?;
        if found < columns && Spacing::of(first_row).could_be_floor() {
            return Err(Fault::BlankFloor.at(row_start));
        } else if found > room || found % columns != 0 {
            return Err(Fault::RowLength { found, expected: columns }.at(row_start));
        }
    }
    Ok(Entry { maze: grid.into_maze(columns, place)?, t, place })
}

fn bare_maze(tokens: &mut Tokens) -> Result<Entry, ReadError> {
    const LIMIT: u32 = MAX_SIDE as u32;
    // With no header to count the cells against, the spacing must not change what the maze looks like.
    let misleading = Spacing::of(*tokens).fault().map(|fault| fault.at(tokens.place));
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
            return Err(misleading.unwrap_or(Fault::UnevenRows { found, expected }.at(row_start)));
        } else if found > LIMIT || grid.len() > LIMIT * found {
            return Err(Fault::BadSize.at(row_start));
        }
        tokens.skip_row_ends();
    }
    let columns = columns.ok_or(Fault::NoMaze.at(Place::FIRST))?;
    let maze = grid.into_maze(columns, place)?;
    misleading.map_or(Ok(Entry { maze, t: None, place }), Err)
}

/// Rows, columns and T.
fn header(tokens: &mut Tokens) -> Result<(u32, u32, Option<u32>), ReadError> {
    let may_wrap = tokens.at_three_numbers();
    if !may_wrap && !tokens.at_header() {
        return Err(Fault::HeaderExpected.at(tokens.place));
    }
    let mut side = || match tokens.token {
        Token::Number(Some(side)) if (1..=MAX_SIDE).contains(&(side as usize)) => {
            tokens.advance();
            if may_wrap {
                tokens.skip_row_ends();
            }
            Ok(side)
        }
        _ => Err(Fault::BadSize.at(tokens.place)),
    };
    Ok((side()?, side()?, time(tokens)?))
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
        while let Token::Sign(sign) = tokens.token {
            if found < room {
                self.push(sign, tokens.place)?;
            }
            found += 1;
            tokens.advance();
        }
        if tokens.at_row_end() || tokens.at_header() {
            Ok(found)
        } else {
            Err(Fault::UnknownCell { found: tokens.written }.at(tokens.place))
        }
    }

    fn push(&mut self, sign: Sign, place: Place) -> Result<(), ReadError> {
        let here = Some((self.walls.len(), place));
        match (sign, self.start, self.door) {
            (Sign::Start, Some((_, first)), _) => {
                return Err(Fault::SecondStart { first }.at(place));
            }
            (Sign::Door, _, Some((_, first))) => return Err(Fault::SecondDoor { first }.at(place)),
            (Sign::Start, ..) => self.start = here,
            (Sign::Door, ..) => self.door = here,
            (Sign::Floor | Sign::Wall, ..) => {}
        }
        self.walls.push(sign == Sign::Wall);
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
