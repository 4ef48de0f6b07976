//! The pruning rules. Each has a file that argues why it never changes an answer, and holds:
//!
//! - `check`, which gives the numbers behind a cut, or `None`;
//! - `witnesses`, the tiles that show it on the board;
//! - `CPP`, the same test for the copied program.

mod scene;
mod set;

use serde::{Serialize, Serializer};

use super::floor::Spot;
pub(super) use scene::Scene;
pub use set::{Rules, UnknownRule};

/// A rule in C++.
pub(super) struct Cpp {
    /// True when the rule cuts. It may use `at`, `second` and `left`.
    pub(super) test: &'static str,
    /// What the test calls.
    pub(super) helper: &'static str,
}

macro_rules! rules {
    ($($(#[$doc:meta])* $variant:ident in $file:ident,)*) => {
        /// A test that ends a call early, and never changes the answer.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $variant,)*
        }

        /// The numbers behind one cut.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
        #[serde(untagged)]
        pub(super) enum Figures {
            $($variant($file::Figures),)*
        }

        impl Rule {
            /// Every rule, in the order in which they apply.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// Its name in links, in options and on the command line.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => stringify!($file),)* }
            }

            pub(super) fn check(self, scene: &mut Scene) -> Option<Figures> {
                match self { $(Self::$variant => $file::check(scene).map(Figures::$variant),)* }
            }

            pub(super) fn witnesses(self, scene: &mut Scene) -> Vec<Spot> {
                match self { $(Self::$variant => $file::witnesses(scene),)* }
            }

            pub(super) fn cpp(self) -> Cpp {
                match self { $(Self::$variant => $file::CPP,)* }
            }
        }

        impl Rules {
            /// Spelt out rule by rule, because a loop over them costs a third of the speed.
            #[inline(always)]
            pub(super) fn first_to_cut(self, scene: &mut Scene) -> Option<Rule> {
                $(if self.contains(Rule::$variant) && $file::check(scene).is_some() {
                    return Some(Rule::$variant);
                })*
                None
            }
        }
    };
}

mod colours;
mod distance;
mod door;
mod parity;
mod reach;
mod room;

rules! {
    /// The time left and the distance to the door differ by an odd number.
    Parity in parity,
    /// The door is further away than the time left.
    Distance in distance,
    /// The dog is on the door too early.
    Door in door,
    /// There are fewer free tiles than seconds left.
    Room in room,
    /// The tiles that the dog can still get to miss the door, or are too few, or too winding.
    Reach in reach,
    /// The tiles that the dog can still get to are short of one chessboard colour.
    Colours in colours,
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
