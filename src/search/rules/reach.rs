//! The rest of any path lies inside the flood. So the flood must get to the door, in no more
//! steps than there are seconds left, and must have a tile for each of those seconds.

use super::{Cpp, Scene, Serialize, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(in crate::search) struct Figures {
    tiles: u32,
    /// The fewest steps to the door, unless it is sealed off.
    steps: Option<u32>,
}

#[inline(always)]
pub(super) fn check(scene: &mut Scene) -> Option<Figures> {
    let left = scene.left;
    let flood = scene.flood();
    let (tiles, steps) = (flood.covered().len() as u32, flood.steps_to_door);
    (steps.is_none_or(|steps| steps > left) || tiles < left).then_some(Figures { tiles, steps })
}

pub(super) fn witnesses(scene: &mut Scene) -> Vec<Spot> {
    scene.flood().covered().to_vec()
}

pub(super) const CPP: Cpp = Cpp {
    test: "outOfReach(at, left)",
    helper: "\
// The rest of the path lies inside the flood.
bool outOfReach(Cell at, int left) {
  Flood found = flood(at);
  return found.stepsToDoor < 0 || found.stepsToDoor > left ||
         found.own + found.other < left;
}
",
};
