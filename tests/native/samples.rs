//! Mazes to test on: the files in `tests/cases`, every tiny one, and seeded random ones.

use std::path::PathBuf;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempter_of_the_bone::Maze;

pub fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

pub fn file(name: &str) -> String {
    encoding_rs::UTF_8.decode(&std::fs::read(path(name)).unwrap()).0.into_owned()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1010),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Every maze of this size.
pub fn every_maze(rows: usize, columns: usize) -> impl Iterator<Item = Maze> {
    let area = rows * columns;
    let ends = (0..area).flat_map(move |start| (0..area).map(move |door| (start, door)));
    ends.filter(|(start, door)| start != door).flat_map(move |(start, door)| {
        (0..1u32 << area).filter(move |walls| walls & (1 << start | 1 << door) == 0).map(
            move |walls| {
                let walls: Vec<bool> = (0..area).map(|index| walls >> index & 1 == 1).collect();
                build(columns, &walls, start, door)
            },
        )
    })
}

/// Mazes from 1×2 to `side`×`side`, from open to nearly half walls.
pub fn any_maze(side: usize) -> impl Strategy<Value = Maze> {
    (1..=side, 2..=side, 0.01..0.45).prop_flat_map(|(rows, columns, density)| {
        let area = rows * columns;
        let walls = prop::collection::vec(prop::bool::weighted(density), area);
        (walls, 0..area, 1..area).prop_map(move |(walls, start, offset)| {
            build(columns, &walls, start, (start + offset) % area)
        })
    })
}

fn build(columns: usize, walls: &[bool], start: usize, door: usize) -> Maze {
    let mut cells: Vec<u8> = walls.iter().map(|&wall| if wall { b'X' } else { b'.' }).collect();
    (cells[start], cells[door]) = (b'S', b'D');
    let rows: Vec<&[u8]> = cells.chunks(columns).collect();
    String::from_utf8(rows.join(&b'\n')).unwrap().parse().unwrap()
}
