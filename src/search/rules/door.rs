//! The door's tile sinks like any other, so a dog that is on it too early can never come back.

use super::{Cpp, Scene, Serialize, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(in crate::search) struct Figures {}

#[inline(always)]
pub(super) fn check(scene: &Scene) -> Option<Figures> {
    (scene.dog == scene.floor.door()).then_some(Figures {})
}

pub(super) fn witnesses(scene: &Scene) -> Vec<Spot> {
    vec![scene.floor.door()]
}

pub(super) const CPP: Cpp = Cpp { test: "at == door", helper: "" };
