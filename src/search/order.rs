//! The order in which a call tries its neighbours.

use std::str::FromStr;

use thiserror::Error;

use crate::maze::Direction;

/// The four directions, each once. Written by initials; the default is `durl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order([Direction; 4]);

/// A text that is no [`Order`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("an order has each of d, u, r and l once, as in durl")]
pub struct BadOrder;

impl Order {
    /// First to last.
    pub fn directions(self) -> [Direction; 4] {
        self.0
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Direction::ALL)
    }
}

impl FromStr for Order {
    type Err = BadOrder;

    fn from_str(text: &str) -> Result<Self, BadOrder> {
        let initials: [u8; 4] = text.trim().as_bytes().try_into().map_err(|_| BadOrder)?;
        let mut directions = Direction::ALL;
        for (wanted, direction) in b"durl".iter().zip(Direction::ALL) {
            let place = initials.iter().position(|initial| initial.eq_ignore_ascii_case(wanted));
            directions[place.ok_or(BadOrder)?] = direction;
        }
        Ok(Self(directions))
    }
}
