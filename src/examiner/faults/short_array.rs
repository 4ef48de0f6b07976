//! An array is too short for the largest maze, its border, or a string's closing zero.

use super::FaultKind;
use crate::examiner::change::{Change, Size};
use crate::examiner::evidence::Evidence;
use crate::examiner::sighting::Sighting;
use crate::examiner::syntax::{Form, Node};

pub const KIND: FaultKind = FaultKind { see, changes };

/// The longest side, a border at each end, and a closing zero.
const ENOUGH: i64 = 10;
const ENOUGH_CELLS: i64 = 100;

fn see(evidence: &Evidence) -> Option<Sighting> {
    super::stop(evidence, "bad-index")
}

fn changes<'a>(evidence: &Evidence<'a>) -> Vec<Change<'a>> {
    let root = evidence.anatomy.root;
    let mut changes: Vec<_> = root.all(Form::Declarator).filter_map(longer).collect();
    let named = evidence.run.stop.as_ref().and_then(|stop| stop.name.as_deref());
    let is_named = |change: &Change| change.about.as_deref() == named;
    changes.sort_by_key(|change| !is_named(change));
    if changes.len() > 1 {
        changes.insert(1, Change::all(changes.clone()).expect("there are some"));
    }
    changes.splice(0..0, shorter_loop(evidence));
    changes
}

/// The loop whose test GCC drops, or that writes into another variable. A switch in its test would
/// hide the fault.
fn shorter_loop<'a>(evidence: &Evidence<'a>) -> Option<Change<'a>> {
    let stop = evidence.stop("bad-index")?;
    let number = |name: &str| stop.details.get(name)?.as_f64();
    let size = number("size")? as i64;
    let loops = evidence.anatomy.root.all(Form::For);
    let (test, excess) = if let Some(line) = number("loop") {
        let test = loops.flat_map(comparisons).find(|it| it.line() as f64 == line)?;
        (test, number("index")? as i64 + 1 - size)
    } else {
        let line = stop.line.filter(|_| stop.details.contains_key("hits"))?;
        loops.filter(|it| it.covers(line)).flat_map(comparisons).find_map(|test| {
            let end = value_of(test.child(1)?)?.number()? + i64::from(test.token() == "<=");
            (end > size).then_some((test, end - size))
        })?
    };
    let change = if test.token() == "<=" && excess == 1 {
        Change::token(test, "<")
    } else {
        let bound = test.child(1)?;
        Change::replace(bound, (value_of(bound)?.number()? - excess).to_string())
    };
    Some(change.with_own_build().sized(Size::Evident))
}

fn comparisons(for_loop: Node) -> impl Iterator<Item = Node> {
    let parts = for_loop.child(1).into_iter().flat_map(Node::descendants);
    parts.filter(|it| matches!(it.token(), "<" | "<=" | "!="))
}

fn longer<'a>(declarator: Node<'a>) -> Option<Change<'a>> {
    let lengths: Vec<_> = declarator.children().filter(|it| it.is(Form::Size)).collect();
    let is_table =
        declarator.children().any(|it| it.is(Form::List) && it.all(Form::Number).count() > 1);
    let lengthen = |length: Node<'a>| {
        let number = length.child(0).and_then(value_of)?;
        let now = number.number()?;
        let enough = if lengths.len() == 1 && now > ENOUGH { ENOUGH_CELLS } else { ENOUGH };
        (now < enough && !is_table).then_some((number, enough))
    };
    let mut numbers: Vec<_> = lengths.iter().copied().filter_map(lengthen).collect();
    numbers.dedup();
    let replace = |(number, enough): (Node<'a>, i64)| Change::replace(number, enough.to_string());
    Some(Change::all(numbers.into_iter().map(replace))?.about(declarator.token()).with_own_build())
}

/// The number itself, or the one that a constant's name stands for.
fn value_of(length: Node) -> Option<Node> {
    let defines = |it: &Node| {
        matches!(it.form(), Form::Define | Form::Declarator) && it.token() == length.text()
    };
    let constant = length.tree.root().descendants().find(defines);
    constant.map_or(Some(length), |constant| constant.child(0))
}
