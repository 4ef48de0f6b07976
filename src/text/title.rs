//! Finds where the mazes begin, without letting a broken case pass for a title.

use super::tokens::{Token, Tokens};
use super::{Fault, Place, ReadError};

/// Moves to the first header, or returns `None` if the text is one maze without a header.
pub(super) fn skip_title(mut tokens: Tokens<'_>) -> Result<Option<Tokens<'_>>, ReadError> {
    let mut stray_row = None;
    let mut line = Line::default();
    let mut starts_row = true;
    while tokens.token != Token::End {
        // Inside a line only a full header counts, so that `May 3, 2026` stays a title.
        let numbers = tokens.numbers_ahead();
        if numbers >= if starts_row { 2 } else { 3 } {
            return match stray_row.or(line.as_row()) {
                None => Ok(Some(tokens)),
                Some(_) if tokens.at_terminator() => Ok(None),
                Some(place) => Err(Fault::HeaderExpected.at(place)),
            };
        }
        match tokens.token {
            Token::LineEnd => stray_row = stray_row.or(std::mem::take(&mut line).as_row()),
            token => line.add(token, tokens.place),
        }
        starts_row = tokens.at_row_end();
        tokens.advance();
    }
    Ok(None)
}

/// What a line holds after its last number.
#[derive(Default)]
struct Line {
    place: Option<Place>,
    has_number: bool,
    tiles: usize,
    others: usize,
}

impl Line {
    fn add(&mut self, token: Token, place: Place) {
        self.place.get_or_insert(place);
        match token {
            Token::Number(_) => {
                *self = Self { place: self.place, has_number: true, ..Self::default() }
            }
            Token::Tile(_) => self.tiles += 1,
            Token::Other(_) => self.others += 1,
            Token::Slash | Token::LineEnd | Token::End => {}
        }
    }

    /// Its place, if it is mostly cells. The full stop of `Example 1.` is not enough.
    fn as_row(&self) -> Option<Place> {
        let is_row = self.tiles > usize::from(self.has_number) && self.tiles >= 2 * self.others;
        self.place.filter(|_| is_row)
    }
}
