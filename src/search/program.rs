//! The search in C++: the short listing that the page lights up, and a whole program around it.

use serde::Serialize;

use super::{Order, Rules};
use crate::maze::Direction;

/// One line of the listing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[doc(hidden)]
pub struct Line {
    pub text: String,
    /// When to light it: `arrive`, `late`, `loop`, `restore`, `fail`, or a rule's name.
    pub role: Option<&'static str>,
}

/// The recursive function, with just these rules.
pub fn listing(rules: Rules, order: Order) -> Vec<Line> {
    let line = |role, text: &str| Line { text: text.to_owned(), role };
    let steps = order.directions().map(|direction| match direction {
        Direction::Down => "DOWN",
        Direction::Up => "UP",
        Direction::Right => "RIGHT",
        Direction::Left => "LEFT",
    });
    let mut lines = vec![
        line(None, "bool dfs(Cell at, int second) {"),
        line(None, "  int left = T - second;"),
        line(Some("arrive"), "  if (at == door && left == 0) return true;"),
        line(Some("late"), "  if (left < 0) return false;"),
    ];
    for rule in rules.iter() {
        lines.push(line(Some(rule.name()), &format!("  if ({}) return false;", rule.cpp().test)));
    }
    lines.extend([
        line(Some("loop"), &format!("  for (Cell step : {{{}}}) {{", steps.join(", "))),
        line(None, "    Cell next = at + step;"),
        line(None, "    if (!isFree(next)) continue;"),
        line(None, "    sink(next);"),
        line(None, "    if (dfs(next, second + 1)) return true;"),
        line(Some("restore"), "    restore(next);"),
        line(None, "  }"),
        line(Some("fail"), "  return false;"),
        line(None, "}"),
    ]);
    lines
}

/// A judge solution in C++ that makes the same calls as a [`Search`](super::Search).
pub fn program(rules: Rules, order: Order) -> String {
    let mut lines: Vec<String> = listing(rules, order).into_iter().map(|line| line.text).collect();
    lines.insert(1, "  ++calls;".to_owned());
    let function = lines.join("\n") + "\n";

    let mut parts = vec![include_str!("cpp/maze.cpp")];
    parts.extend(rules.floods().then_some(include_str!("cpp/flood.cpp")));
    parts.extend(rules.iter().map(|rule| rule.cpp().helper).filter(|helper| !helper.is_empty()));
    parts.extend([&function, include_str!("cpp/main.cpp")]);
    parts.join("\n")
}
