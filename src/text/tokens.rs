//! Turns text as people paste it into numbers, tiles and line ends, each with its place.

use super::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tile {
    Floor,
    Wall,
    Start,
    Door,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// `None` for a number that is negative, fractional or too large.
    Number(Option<u32>),
    Tile(Tile),
    Other(char),
    Slash,
    LineEnd,
    End,
}

/// A position in the text. Looking ahead is copying it.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub(super) token: Token,
    pub(super) place: Place,
    /// The token's first character, as it was written.
    pub(super) written: char,
    rest: &'a str,
    rest_place: Place,
    /// Floor tiles that an ellipsis still stands for.
    dots_owed: u8,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (token, place) = (Token::LineEnd, Place::FIRST);
        let mut tokens =
            Self { token, place, written: '\n', rest: text, rest_place: place, dots_owed: 0 };
        tokens.advance();
        tokens
    }

    pub(super) fn advance(&mut self) {
        if self.dots_owed > 0 {
            self.dots_owed -= 1;
            return;
        }
        let spaced = self.skip_spacing();
        self.place = self.rest_place;
        self.written = self.rest.chars().next().unwrap_or('\n');
        // A hyphen inside a word, as in a date, is no minus sign.
        let may_be_signed = spaced || self.at_row_end();
        self.token = match (self.peek(0), self.peek(1)) {
            (None, _) => Token::End,
            (Some('0'..='9'), _) => self.number(),
            (Some('-'), Some('0'..='9')) if may_be_signed => self.number(),
            (Some('<'), _) if ["<br>", "<br/>", "<br />"].iter().any(|tag| self.eat(tag)) => {
                Token::LineEnd
            }
            (Some(character), _) => self.single(character),
        };
    }

    pub(super) fn advanced(mut self) -> Self {
        self.advance();
        self
    }

    pub(super) fn at_row_end(&self) -> bool {
        matches!(self.token, Token::Slash | Token::LineEnd | Token::End)
    }

    pub(super) fn skip_row_ends(&mut self) {
        while matches!(self.token, Token::Slash | Token::LineEnd) {
            self.advance();
        }
    }

    /// How many numbers stand in a row from here, counting no further than four.
    pub(super) fn numbers_ahead(&self) -> usize {
        let mut ahead = *self;
        let mut count = 0;
        while count < 4 && matches!(ahead.token, Token::Number(_)) {
            count += 1;
            ahead.advance();
        }
        count
    }

    /// Whether `0 0 0` stands here.
    pub(super) fn at_terminator(&self) -> bool {
        let zero = Token::Number(Some(0));
        self.token == zero
            && self.advanced().token == zero
            && self.advanced().advanced().token == zero
    }

    /// Skips separators and, at the start of a line, a margin or a Markdown code fence.
    fn skip_spacing(&mut self) -> bool {
        let before = self.rest.len();
        let in_margin = self.token == Token::LineEnd;
        while let Some(character) = self.peek(0) {
            if is_separator(character) || (in_margin && character == '>') {
                self.bump();
            } else if !(character == '&' && self.eat("&nbsp;")
                || in_margin && (self.eat("//") || self.eat_fence()))
            {
                break;
            }
        }
        self.rest.len() < before
    }

    /// With the name of its language, unless that could be cells.
    fn eat_fence(&mut self) -> bool {
        let found = self.eat("```");
        let letters = || self.rest.chars().take_while(char::is_ascii_lowercase);
        if found && letters().any(|letter| !"sdegx".contains(letter)) {
            (0..letters().count()).for_each(|_| self.bump());
        }
        found
    }

    fn single(&mut self, character: char) -> Token {
        self.bump();
        match character {
            '\r' | '\n' => {
                if character == '\r' {
                    self.eat("\n");
                }
                self.rest_place = Place { line: self.place.line + 1, column: 1 };
                Token::LineEnd
            }
            '/' => Token::Slash,
            '…' => {
                self.dots_owed = 2;
                Token::Tile(Tile::Floor)
            }
            '.' => Token::Tile(Tile::Floor),
            'x' | '#' => Token::Tile(Tile::Wall),
            's' => Token::Tile(Tile::Start),
            'd' | 'e' | 'g' => Token::Tile(Tile::Door),
            _ => Token::Other(self.written),
        }
    }

    fn number(&mut self) -> Token {
        let mut value = (!self.eat("-")).then_some(0u32);
        loop {
            match (self.peek(0), self.peek(1)) {
                (Some(digit @ '0'..='9'), _) => {
                    let digit = digit as u32 - '0' as u32;
                    value = value.and_then(|value| value.checked_mul(10)?.checked_add(digit));
                }
                // No maze is one cell long, so `2.5` and `1e9` cannot be two headers and a maze.
                (Some('.' | 'e'), Some('0'..='9')) => value = None,
                _ => return Token::Number(value),
            }
            self.bump();
        }
    }

    fn peek(&self, offset: usize) -> Option<char> {
        self.rest.chars().nth(offset).map(fold)
    }

    fn bump(&mut self) {
        let mut characters = self.rest.chars();
        characters.next();
        self.rest = characters.as_str();
        self.rest_place.column += 1;
    }

    fn eat(&mut self, word: &str) -> bool {
        let found = word.chars().enumerate().all(|(at, letter)| self.peek(at) == Some(letter));
        if found {
            word.chars().for_each(|_| self.bump());
        }
        found
    }
}

/// Lower-case ASCII for whatever an input method or a word processor makes of it.
fn fold(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        '。' | '｡' => '.',
        '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ => character,
    }
    .to_ascii_lowercase()
}

fn is_separator(character: char) -> bool {
    match character {
        '\r' | '\n' => false,
        // Spreadsheets part and quote their cells with these.
        ',' | ';' | '"' => true,
        // Invisible: zero-width spaces, a byte-order mark, and the Ctrl+Z that ends console input.
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => true,
        _ => character.is_whitespace(),
    }
}
