//! Turns text as people paste it into numbers, the signs of cells and line ends, each with its place.

use super::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Floor,
    Wall,
    Start,
    Door,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// `None` for a number that is negative, fractional or too large.
    Number(Option<u32>),
    Sign(Sign),
    Other(char),
    Slash,
    LineEnd,
    End,
}

/// The visible spacing before a token.
#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    /// What parts the cells of a spreadsheet: commas, semicolons, and tabs that do not indent.
    pub(super) delimiters: u32,
    pub(super) spaces: u32,
}

/// A position in the text. Looking ahead is copying it.
#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub(super) token: Token,
    pub(super) place: Place,
    /// The token's first character, as it was written.
    pub(super) written: char,
    pub(super) gap: Gap,
    rest: &'a str,
    rest_place: Place,
    /// Floor tiles that an ellipsis still stands for.
    dots_owed: u8,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let (token, place, gap) = (Token::LineEnd, Place::FIRST, Gap::default());
        let mut tokens =
            Self { token, place, written: '\n', gap, rest: text, rest_place: place, dots_owed: 0 };
        tokens.advance();
        tokens
    }

    #[inline]
    pub(super) fn advance(&mut self) {
        self.gap = Gap::default();
        if self.dots_owed > 0 {
            self.dots_owed -= 1;
            return;
        }
        // Most of a text is plain cells and line ends, which need no care.
        let (token, written) = match self.rest.as_bytes().first() {
            Some(b'.') => (Token::Sign(Sign::Floor), '.'),
            Some(b'X') => (Token::Sign(Sign::Wall), 'X'),
            Some(b'\n') => (Token::LineEnd, '\n'),
            _ => return self.advance_with_care(),
        };
        (self.token, self.written, self.place) = (token, written, self.rest_place);
        self.rest = &self.rest[1..];
        self.rest_place = match token {
            Token::LineEnd => self.place.next_line(),
            _ => Place { column: self.place.column + 1, ..self.place },
        };
    }

    #[inline(never)]
    fn advance_with_care(&mut self) {
        let spaced = self.skip_spacing();
        self.place = self.rest_place;
        self.written = self.rest.chars().next().unwrap_or('\n');
        // A hyphen inside a word, as in a date, is no minus sign.
        let may_be_signed = spaced || self.at_row_end();
        self.token = match self.peek() {
            None => Token::End,
            Some('0'..='9') => self.number(),
            Some('-') if may_be_signed && self.digit_follows() => self.number(),
            Some('<') if ["<br>", "<br/>", "<br />"].iter().any(|tag| self.eat(tag)) => {
                Token::LineEnd
            }
            Some(character) => self.single(character),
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

    /// This token and those that follow it, without the ends of rows.
    pub(super) fn across_rows(self) -> impl Iterator<Item = Token> {
        self.onwards().filter(|ahead| !ahead.at_row_end()).map(|ahead| ahead.token)
    }

    /// This position and each later one, short of the end.
    pub(super) fn onwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |ahead| Some(ahead.advanced()))
            .take_while(|ahead| ahead.token != Token::End)
    }

    /// Whether just three numbers follow, on however many lines. `scanf` takes them for a header.
    pub(super) fn at_three_numbers(&self) -> bool {
        let is_number = |token: &Token| matches!(token, Token::Number(_));
        is_number(&self.token) && self.across_rows().take(4).take_while(is_number).count() == 3
    }

    pub(super) fn at_header(&self) -> bool {
        self.numbers_ahead() >= 2 || self.at_three_numbers()
    }

    /// Whether `0 0 0` stands here.
    pub(super) fn at_terminator(&self) -> bool {
        const ZERO: Token = Token::Number(Some(0));
        self.token == ZERO && self.at_header() && self.across_rows().take(3).eq([ZERO; 3])
    }

    /// What follows the `0 0 0` that stands here.
    pub(super) fn behind_terminator(mut self) -> Self {
        for _ in 0..3 {
            self.advance();
            self.skip_row_ends();
        }
        self
    }

    /// The characters of a number.
    pub(super) fn width(&self) -> u32 {
        self.rest_place.column.saturating_sub(self.place.column)
    }

    /// Skips separators and, at the start of a line, a margin or a Markdown code fence.
    fn skip_spacing(&mut self) -> bool {
        let before = self.rest.len();
        let in_margin = self.token == Token::LineEnd;
        while let Some(character) = self.peek() {
            if is_separator(character) || (in_margin && character == '>') {
                let is_delimiter =
                    matches!(character, ',' | ';') || character == '\t' && !self.at_row_end();
                self.gap.delimiters += u32::from(is_delimiter);
                self.gap.spaces += u32::from(!is_delimiter && character.is_whitespace());
                self.bump();
            } else if character == '&' && self.eat("&nbsp;") {
                self.gap.spaces += 1;
            } else if !(in_margin && (self.eat("//") || self.eat_fence())) {
                break;
            }
        }
        self.rest.len() < before
    }

    /// With the name of its language, unless that could be cells.
    fn eat_fence(&mut self) -> bool {
        let found = self.eat("```");
        let letters = || self.rest.chars().take_while(char::is_ascii_lowercase);
        if found && letters().any(|letter| !matches!(letter, 's' | 'd' | 'e' | 'g' | 'x')) {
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
                self.rest_place = self.place.next_line();
                Token::LineEnd
            }
            '/' => Token::Slash,
            '…' => {
                self.dots_owed = 2;
                Token::Sign(Sign::Floor)
            }
            '.' => Token::Sign(Sign::Floor),
            'x' | '#' => Token::Sign(Sign::Wall),
            's' => Token::Sign(Sign::Start),
            'd' | 'e' | 'g' => Token::Sign(Sign::Door),
            _ => Token::Other(self.written),
        }
    }

    fn number(&mut self) -> Token {
        let mut value = (!self.eat("-")).then_some(0u32);
        loop {
            match self.peek() {
                Some(digit @ '0'..='9') => {
                    let digit = digit as u32 - '0' as u32;
                    value = value.and_then(|value| value.checked_mul(10)?.checked_add(digit));
                }
                // No maze is one cell long, so `2.5` and `1e9` cannot be two headers and a maze.
                Some('.' | 'e') if self.digit_follows() => value = None,
                _ => return Token::Number(value),
            }
            self.bump();
        }
    }

    #[inline]
    fn peek(&self) -> Option<char> {
        self.rest.chars().next().map(fold)
    }

    /// After the next character.
    fn digit_follows(&self) -> bool {
        self.rest.chars().nth(1).is_some_and(|second| fold(second).is_ascii_digit())
    }

    fn bump(&mut self) {
        let mut characters = self.rest.chars();
        characters.next();
        self.rest = characters.as_str();
        self.rest_place.column += 1;
    }

    #[inline]
    fn eat(&mut self, word: &str) -> bool {
        let mut ahead = self.rest.chars().map(fold);
        let found = word.chars().all(|letter| ahead.next() == Some(letter));
        if found {
            word.chars().for_each(|_| self.bump());
        }
        found
    }
}

/// The line with this number, as a [`Place`] counts them.
pub fn line_of(text: &str, number: u32) -> &str {
    let mut lines =
        text.lines().flat_map(|line| line.split(|end| matches!(fold(end), '\r' | '\n')));
    lines.nth(number as usize - 1).unwrap_or_default()
}

/// Lower-case ASCII for whatever an input method or a word processor makes of it.
fn fold(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        ' '..='~' => character,
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        '。' | '｡' => '.',
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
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
