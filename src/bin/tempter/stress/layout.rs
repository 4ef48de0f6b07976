//! Ways to space the same cases. Which of them a program gets right tells how it reads.

use tempter_of_the_bone::Case;
use tempter_of_the_bone::checker::Mistake;

#[derive(Clone, Copy)]
pub struct Layout {
    after_header: &'static str,
    after_row: &'static str,
    after_maze: &'static str,
    closing: &'static str,
}

/// A layout that real data has, and that a program should therefore bear.
pub struct Untidy {
    /// Its name in JSON.
    pub name: &'static str,
    pub description: &'static str,
    pub layout: Layout,
}

pub const CLEAN: Layout =
    Layout { after_header: "\n", after_row: "\n", after_maze: "", closing: "0 0 0\n" };

pub const UNTIDY: [Untidy; 3] = [
    Untidy {
        name: "crlf",
        description: "Windows line ends (CRLF)",
        layout: Layout { after_header: "\r\n", after_row: "\r\n", closing: "0 0 0\r\n", ..CLEAN },
    },
    Untidy {
        name: "trailing-space",
        description: "a space at the end of a line",
        layout: Layout { after_header: " \n", after_row: " \n", ..CLEAN },
    },
    Untidy {
        name: "empty-line",
        description: "an empty line between cases",
        layout: Layout { after_maze: "\n", ..CLEAN },
    },
];

/// A program that fails on clean input and passes in one of these layouts has that mistake.
pub const CURES: [(Layout, Mistake); 4] = [
    (
        Layout { after_header: "", after_row: "", after_maze: "\n", ..CLEAN },
        Mistake::LineBreakAsCell,
    ),
    (Layout { after_row: "", after_maze: "\n", ..CLEAN }, Mistake::LineBreakAsCell),
    (Layout { after_header: "", ..CLEAN }, Mistake::LineBreakAsCell),
    (Layout { closing: "", ..CLEAN }, Mistake::AnswersTerminator),
];

impl Layout {
    pub fn write(self, cases: &[Case]) -> String {
        let mut text = String::new();
        for case in cases {
            for (index, line) in case.to_string().lines().enumerate() {
                text.extend([line, if index == 0 { self.after_header } else { self.after_row }]);
            }
            text += self.after_maze;
        }
        text + self.closing
    }
}
