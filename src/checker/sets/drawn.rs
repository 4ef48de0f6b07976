//! The cases that are in every test set, each for a reason.

/// Cases that come up more than once, each time after one that leaves something behind. A program
/// meets each first while its memory is still clean, so a change of answer gives it away.
///
/// The usual leftovers come first, as a pasted output can only be answered with all the cases up
/// to its first wrong answer.
pub(super) const NEIGHBOURS: [&str; 12] = [
    // No cheap test cuts these first cases, so every program searches them.
    OBLONG,
    // Twice in a row: the marks of the first path block the second, and a count of walls doubles.
    BEND,
    BEND,
    // A flag that is left set turns it into a YES, and then so does floor left outside the maze.
    OBLONG,
    LITTER,
    OBLONG,
    // Its wall, and then the next one's start, lie on the only path of the bend.
    "2 2 2 S./XD",
    BEND,
    "2 2 1 D./S.",
    BEND,
    LITTER,
    "2 2 4 S./.D",
];
const OBLONG: &str = "2 3 5 .S./.D.";
const LITTER: &str = "3 4 1 SD../..../....";
const BEND: &str = "2 2 2 SX/.D";

/// Cases whose effect depends on the order of directions. They come in every symmetry.
pub(super) const IN_EVERY_SYMMETRY: [&str; 7] = [
    // The long way round, which a wrong first step spoils.
    "2 2 3 S./D.",
    // Heading straight for the door is the longer way.
    "5 4 9 X.../X.X./S.XD/.XX./....",
    // Found by a search for the mazes on which the models of different mistakes disagree most.
    "5 5 11 .DX../.X.../...../.XXX./X...S",
    "5 3 10 .../.X./..D/.../S..",
    "5 4 7 ...S/..X./..../..X./..D.",
    "5 5 13 .D.../X..../.X.../...S./.....",
    "5 5 5 .X.../XD.XS/..XX./...../.X...",
];

/// Cases that come in one symmetry each.
pub(super) const SMALL: [&str; 26] = [
    // The least and the greatest T.
    "2 2 1 SD/XX",
    "2 2 1 S./.D",
    "2 2 49 SD/..",
    // Time to spare, and nowhere to spend it.
    "2 2 2 SD/..",
    "2 2 3 SD/.X",
    "2 3 4 S.D/XXX",
    // Every cheap test passes, and the answer is NO all the same.
    "3 3 3 SD./.X./...",
    "3 3 5 SD./.X./...",
    "3 3 7 SD./.X./...",
    // There is room, but only beyond the door, where a second visit to the start cannot help.
    "2 3 3 SD./X..",
    "2 4 5 SD../X...",
    "3 3 5 SD./X../...",
    "3 4 6 S.D./XX../....",
    "3 4 7 SD../X.../....",
    // There is room, but only for a dog that steps on the start again.
    "2 4 3 ..SD/..XX",
    "3 3 5 ..X/.SD/..X",
    "3 4 7 ...X/..SD/...X",
    // The door is walled off, or further away than it looks.
    "2 2 2 SX/XD",
    "2 3 2 SXD/...",
    "2 3 4 SXD/...",
    "3 3 4 SXD/.X./...",
    "3 3 6 SXD/.X./...",
    "3 3 4 S.X/.X./X.D",
    // Every tile is needed.
    "3 3 8 S../.../..D",
    "4 4 15 S.../..../..../D...",
    "5 5 16 S..../XXXX./...../.XXXX/....D",
];

/// Cases that need a sixth row or column. The first is plain, so that a crash on it can only come
/// from its size. They come in every symmetry.
pub(super) const FULL_SIZE: [&str; 2] =
    ["6 2 6 S./../../../../.D", "6 3 13 .../.X./SX./DX./.X./..."];

/// Cases of the greatest size, in one symmetry each.
pub(super) const LARGEST: [&str; 6] = [
    "6 6 10 S...../....../....../....../....../.....D",
    "6 6 19 S...../XXXXX./....../.XXXXX/.XXXXX/...DXX",
    "6 6 22 S...../XXXXX./D..XX./.XXXX./.XXXX./......",
    // Three corridors, of which only the middling one is right.
    "6 6 9 ....../.XXXX./S....D/.XXXX./.XXXX./......",
    // No door can be further away, and no maze can have more walls.
    "6 6 23 SX...X/.X.X../.X..X./.XX.X./.X..X./...XD.",
    "6 6 1 XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXXX/XXXXSD",
];

/// Each was found by a search for the case of its kind that costs the unluckiest order of
/// directions least. The comments give those calls, with no rule.
pub(super) const LONG: [&str; 9] = [
    // Paths through every tile: 38 and 434.
    "6 6 26 ..X.../....X./..XXD./X...../SXXXX./......",
    "6 6 31 ....../.X..../.X.D../.X..../.X..../.....S",
    // NO without a wall, though parity, distance and room allow it: 220 and 790.
    "3 5 14 .S.../..D../.....",
    "3 6 17 ....../..SD../......",
    // Exactly 256 paths, which a count in one byte takes for none: 2,902.
    "6 4 13 S.../...X/..../..D./..../....",
    // The largest NO without a wall that those rules allow: 24,324.
    "5 5 24 ...../..S../.D.../...../.....",
    // Past 32 bits or levels. Even a search that misses these paths ends: 38,274 and 142,817.
    "6 6 32 ....../....X./D...../.XX..S/....../......",
    "6 6 33 ....../.S..../...D../....XX/....../......",
    // The longest path of all: 14,051.
    "6 6 35 S...../....../...D../....../....../......",
];

/// YES cases with few paths, which a search meets late. Found by hill climbing on the calls that
/// three orders of directions in four need at least. They take turns by the kind of search.
pub(super) const ELUSIVE: [&str; 16] = [
    // Over 200,000 calls with parity, distance, door and room.
    "6 6 35 ...D../.....S/....../....../....../......",
    "6 6 34 .S..../..D.../....../....../..X.../......",
    // Over 700,000 if it steps first to the tile with the fewest exits (Warnsdorff's rule).
    "6 6 35 .D..../.S..../....../....../....../......",
    // Over 9,000 with a flood at every call.
    "6 6 31 .X...X/....../.D..../.S..../....../.....X",
    // Over 3,000 if it also leaves out dead ends.
    "6 6 29 D.XX../....../.....X/....../...S../......",
    // And so round again.
    "6 6 35 ....S./....../....../....../....../....D.",
    "6 6 34 ...X../.....S/....../.....D/....../......",
    "6 6 33 .D..../.S...X/....../....../....../......",
    "6 6 33 .....X/....../....../....D./....../.S...X",
    "6 6 29 D.XX../....../.....X/....../....../....S.",
    "6 6 33 ...D../.....S/....../....../....../X.....",
    "6 6 32 ....../.....S/.....X/.....D/.....X/......",
    "6 6 31 .X.D../....../X.S.../....../....../......",
    "6 6 32 .....D/..S..X/....../....../....../X....X",
    "6 6 33 X.D.../....../.S..../....../....../X.....",
    "6 6 29 ..XX../....../....DX/....../...S../......",
];

/// NO cases with few walls that only a long search refutes, unless it has the right rule.
pub(super) const DECEPTIVE: [&str; 21] = [
    // A program that cuts T down to the longest there can be soon finds that path.
    "6 6 37 S...../....../...D../....../....../......",
    // The rest pass every rule at the first call, and have nearly every T that allows.
    "6 6 34 ....../....../....../...X../.....S/....D.",
    "6 6 30 ...X../....X./....../....D./....../S.....",
    "6 6 33 ...X../....SD/....../....../....../......",
    "6 6 27 .X.X../....../.....X/....../.....D/.S....",
    "6 6 32 .....D/....../....../....../.S..X./....X.",
    "6 6 29 DX..../S...../....../....../....../......",
    "6 6 31 D..X../....../.....X/....../.S..../......",
    "6 6 26 ...DX./.X..../.X..../X...../....../S.....",
    "6 6 33 .D.X../.X..../....S./....../....../......",
    "6 6 28 ....../..S.../....../X...../.X..../...XD.",
    "6 6 32 ..D.../.S..../X...../....../....../......",
    "6 6 25 ....X./.....S/....../....XX/....../DX.X..",
    "6 6 29 ....../S...../D...../X...../..X.../..X...",
    "6 6 30 D.S.../....../X...../X...../....../..X...",
    "6 6 31 X...../....../....../.....X/..SX.D/......",
    "6 6 24 ...XX./.XX.../....../....../.....X/D...SX",
    "6 6 32 .....S/....../....../.....X/....../X.DX..",
    "6 6 28 ..D.../...X../....S./.....X/....../......",
    "6 6 30 ....../....../.XS.../.....D/..XX../X....X",
    "6 6 31 ..XX.D/....../..S.../....X./....../.....X",
];
