//! Colour the grid like a chessboard. Every step changes the colour under the dog, so every way
//! to the door is longer than the Manhattan distance by an even number.
//!
//! A step changes both the time left and the distance by one, which keeps their difference odd or
//! even. So this rule cuts at the first call or never.

use super::{Cpp, Scene, Serialize, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(in crate::search) struct Figures {
    distance: u32,
}

#[inline(always)]
pub(super) fn check(scene: &Scene) -> Option<Figures> {
    let distance = scene.distance();
    (scene.left % 2 != distance % 2).then_some(Figures { distance })
}

/// The tiles of the colour that the dog will be on at second T. The door is not among them.
pub(super) fn witnesses(scene: &Scene) -> Vec<Spot> {
    scene.free_tiles().filter(|&spot| scene.floor.to_door(spot) % 2 == 1).collect()
}

pub(super) const CPP: Cpp = Cpp {
    test: "oddDetour(at, left)",
    helper: "\
// Every step changes colour on a chessboard, so a detour is always even.
bool oddDetour(Cell at, int left) { return (left - toDoor(at)) % 2 != 0; }
",
};
