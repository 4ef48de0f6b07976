//! A step brings the dog at most one nearer to the door, walls or no walls.

use super::{Cpp, Scene, Serialize, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(in crate::search) struct Figures {
    distance: u32,
}

#[inline(always)]
pub(super) fn check(scene: &Scene) -> Option<Figures> {
    let distance = scene.distance();
    (distance > scene.left).then_some(Figures { distance })
}

/// The diamond that is still in range.
pub(super) fn witnesses(scene: &Scene) -> Vec<Spot> {
    let dog = scene.floor.cell(scene.dog);
    let in_range = |&spot: &Spot| scene.floor.cell(spot).distance(dog) as u32 <= scene.left;
    scene.free_tiles().filter(in_range).collect()
}

pub(super) const CPP: Cpp = Cpp { test: "toDoor(at) > left", helper: "" };
