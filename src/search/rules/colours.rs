//! The rest of a path alternates between the chessboard's colours, beginning with the one that
//! the dog is not on. So the flood must hold half the seconds left in each colour, and the odd
//! second, if there is one, falls to the other colour.

use super::{Cpp, Scene, Serialize, Spot};

/// For the colour that falls short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(in crate::search) struct Figures {
    dark: bool,
    tiles: u32,
    needed: u32,
}

#[inline(always)]
pub(super) fn check(scene: &mut Scene) -> Option<Figures> {
    let (left, dark) = (scene.left, scene.floor.cell(scene.dog).is_dark());
    let flood = scene.flood();
    let own_colour = flood.covered().len() as u32 - flood.other_colour;
    let other = Figures { dark: !dark, tiles: flood.other_colour, needed: left.div_ceil(2) };
    let own = Figures { dark, tiles: own_colour, needed: left / 2 };
    [other, own].into_iter().find(|colour| colour.tiles < colour.needed)
}

/// The flooded tiles of the colour that falls short.
pub(super) fn witnesses(scene: &mut Scene) -> Vec<Spot> {
    let (floor, short) = (scene.floor, check(scene).map(|colour| colour.dark));
    let covered = scene.flood().covered().iter().copied();
    covered.filter(|&spot| Some(floor.cell(spot).is_dark()) == short).collect()
}

pub(super) const CPP: Cpp = Cpp {
    test: "colourShort(at, left)",
    helper: "\
// The rest of the path takes the two colours of a chessboard in turn.
bool colourShort(Cell at, int left) {
  Flood found = flood(at);
  return found.other < left - left / 2 || found.own < left / 2;
}
",
};
