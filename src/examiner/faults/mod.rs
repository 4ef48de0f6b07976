//! The kinds of fault. Each file tells how its kind is seen in a run, and which changes may cure it.
//!
//! Neither has to be right: a sighting is only a fact, and a change is shown only once it is proved.

mod bare_macro;
mod closed_door;
mod crash;
mod dead_parity;
mod dropped_way;
mod endless_loop;
mod false_arrival;
mod file_use;
mod hidden_global;
mod immutable_row;
mod leftover;
mod lost_result;
mod miscounted_answers;
mod misplaced_statement;
mod misread;
mod missing_direction;
mod missing_global;
mod missing_header;
mod missing_mark;
mod missing_pruning;
mod missing_return;
mod mixed_streams;
mod name_clash;
mod narrow_shift;
mod needless_else;
mod no_break_space;
mod one_case_only;
mod refused_form;
mod shared_local;
mod shared_rows;
mod short_array;
mod stale_mark;
mod stray_output;
mod stray_semicolon;
mod swallowed_exception;
mod too_much_memory;
mod unguarded_step;
mod uninitialised;
mod unknown_name;
mod unsound_test;
mod wrong_constant;
mod wrong_expression;
mod wrong_jump;
mod wrong_name;
mod wrong_operator;
mod wrong_order;
mod wrong_sharing;
mod wrong_start;

use super::change::Change;
use super::evidence::Evidence;
use super::sighting::Sighting;

pub struct FaultKind {
    pub see: fn(&Evidence) -> Option<Sighting>,
    pub changes: for<'a> fn(&Evidence<'a>) -> Vec<Change<'a>>,
}

/// Of those that are seen, the first is told. A cause stands before what it leads to.
pub const FAULT_KINDS: &[FaultKind] = &[
    no_break_space::KIND,
    missing_header::KIND,
    name_clash::KIND,
    refused_form::KIND,
    file_use::KIND,
    mixed_streams::KIND,
    too_much_memory::KIND,
    immutable_row::KIND,
    missing_global::KIND,
    unknown_name::KIND,
    swallowed_exception::KIND,
    misread::KIND,
    one_case_only::KIND,
    stray_output::KIND,
    uninitialised::KIND,
    narrow_shift::KIND,
    missing_return::KIND,
    short_array::KIND,
    crash::KIND,
    miscounted_answers::KIND,
    shared_rows::KIND,
    wrong_start::KIND,
    unguarded_step::KIND,
    leftover::KIND,
    missing_mark::KIND,
    false_arrival::KIND,
    stale_mark::KIND,
    missing_direction::KIND,
    lost_result::KIND,
    closed_door::KIND,
    dropped_way::KIND,
    endless_loop::KIND,
    dead_parity::KIND,
    missing_pruning::KIND,
    hidden_global::KIND,
    shared_local::KIND,
    wrong_sharing::KIND,
    bare_macro::KIND,
    needless_else::KIND,
    stray_semicolon::KIND,
    wrong_operator::KIND,
    wrong_constant::KIND,
    wrong_jump::KIND,
    wrong_expression::KIND,
    wrong_name::KIND,
    wrong_order::KIND,
    misplaced_statement::KIND,
    unsound_test::KIND,
];

/// For a kind that shows only by its cure.
fn unseen(_: &Evidence) -> Option<Sighting> {
    None
}

/// For a kind whose cures are among the others'.
fn no_changes<'a>(_: &Evidence<'a>) -> Vec<Change<'a>> {
    vec![]
}

/// A sighting of kind `slip`, which holds the first of these slips.
fn slip(evidence: &Evidence, kinds: &[&str]) -> Option<Sighting> {
    let slip = evidence.slip(kinds)?;
    Some(Sighting { slip: Some(slip.clone()), ..Sighting::new("slip").on(slip.line) })
}

/// A sighting of kind `stop`, if the run has ended in this way.
fn stop(evidence: &Evidence, kind: &str) -> Option<Sighting> {
    let stop = evidence.stop(kind)?;
    let sighting = Sighting { stop: Some(stop.clone()), ..Sighting::new("stop").on(stop.line) };
    let last = evidence.log.events().len().checked_sub(1).filter(|_| !evidence.log.trace.cut);
    Some(match last {
        Some(last) => sighting.at(evidence.visits, last),
        None => sighting,
    })
}
