//! Every second left uses up a free tile.
//!
//! A step takes one from both counts, so this rule cuts at the first call or never.

use super::{Cpp, Scene, Serialize, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(in crate::search) struct Figures {
    tiles: u32,
}

#[inline(always)]
pub(super) fn check(scene: &Scene) -> Option<Figures> {
    let tiles = scene.floor.open_tiles() - (scene.second + 1);
    (tiles < scene.left).then_some(Figures { tiles })
}

pub(super) fn witnesses(scene: &Scene) -> Vec<Spot> {
    scene.free_tiles().collect()
}

pub(super) const CPP: Cpp = Cpp {
    test: "freeTiles(second) < left",
    helper: "\
// The start and one more tile for each second have sunk.
int freeTiles(int second) { return openTiles - 1 - second; }
",
};
