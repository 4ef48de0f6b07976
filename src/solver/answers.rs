//! What the solver hands back.

use num_bigint::BigUint;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Reason;
use crate::maze::Cell;

/// Whether the dog can be on the door at exactly second T.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can, along these T + 1 cells from the start to the door.
    Yes(Vec<Cell>),
    /// It is proven that it cannot.
    No(Reason),
    /// Nothing was proven within the budget.
    Unknown,
}

impl Verdict {
    /// `YES`, `NO` or `UNKNOWN`.
    pub fn answer(&self) -> &'static str {
        match self {
            Self::Yes(_) => "YES",
            Self::No(_) => "NO",
            Self::Unknown => "UNKNOWN",
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let length = 1 + usize::from(!matches!(self, Self::Unknown));
        let mut fields = serializer.serialize_struct("Verdict", length)?;
        fields.serialize_field("answer", self.answer())?;
        match self {
            Self::Yes(path) => fields.serialize_field("path", path)?,
            Self::No(reason) => fields.serialize_field("reason", reason)?,
            Self::Unknown => {}
        }
        fields.end()
    }
}

/// The answer for every T at once. A T in neither list is a proven NO.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Times {
    /// Every T that is proven to work, ascending.
    pub yes: Vec<u32>,
    /// Every T that is still open, ascending.
    pub unknown: Vec<u32>,
}

/// The number of paths for every T.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Counts {
    /// Ascending by T, and without zeros.
    pub counts: Vec<Count>,
}

/// The number of paths for one T.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Count {
    /// The number of steps.
    pub t: u32,
    /// It serialises as a decimal string.
    #[serde(serialize_with = "in_decimal")]
    pub paths: BigUint,
}

/// By long division: `BigUint`'s own `Display` would add 12 KB to the page.
fn in_decimal<S: Serializer>(number: &BigUint, serializer: S) -> Result<S::Ok, S::Error> {
    const BILLION: u64 = 1_000_000_000;
    let (mut digits, mut text) = (number.to_u32_digits(), String::new());
    loop {
        let mut rest = 0;
        for digit in digits.iter_mut().rev() {
            let part = rest << 32 | u64::from(*digit);
            (*digit, rest) = ((part / BILLION) as u32, part % BILLION);
        }
        digits.pop_if(|digit| *digit == 0);
        if digits.is_empty() {
            return serializer.serialize_str(&format!("{rest}{text}"));
        }
        text = format!("{rest:09}{text}");
    }
}

/// Why the paths were not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GaveUp {
    /// Another call on the same solver carries on where this one stopped.
    #[error("the time ran out before the paths were counted")]
    OutOfTime,
    /// More time would not help.
    #[error("this maze is too wide to count its paths within the memory limit")]
    TooWide,
}
