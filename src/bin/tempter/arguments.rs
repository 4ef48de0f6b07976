//! What may be typed after `tempter`. The doc comments here are the text of `--help`.

use clap::{Args, Parser, Subcommand};
use tempter_of_the_bone::search::{Order, Rules};
use tempter_of_the_bone::text::Fault;

use crate::input::Source;

const AFTER_HELP: &str = "\
Example:
  echo '3 4 5  S.X./..X./...D' | tempter solve

Exit status:
  0  done
  1  `stress` found a failure
  2  bad input or usage
  3  something stayed UNKNOWN";

/// Can the dog be on the door at exactly second T? (HDU 1010, Tempter of the Bone)
///
/// Without a command, it reads the judge's input and prints YES or NO for each case.
#[derive(Parser)]
#[command(name = "tempter", version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(flatten)]
    pub source: Source,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Draw the path, or say why there is none
    Solve {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        time: Time,
    },
    /// List every T that works
    Times {
        #[command(flatten)]
        source: Source,
    },
    /// Count the paths for every T
    Count {
        #[command(flatten)]
        source: Source,
    },
    /// Run the depth-first search, and count its calls and cuts
    Search {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        time: Time,
        /// none, classic, all, or a list from parity,distance,door,room,reach,colours
        #[arg(long, default_value = "classic")]
        rules: Rules,
        /// The order in which to try down, up, right and left
        #[arg(long, default_value = "durl")]
        order: Order,
    },
}

#[derive(Args, Clone, Copy)]
pub struct Options {
    /// Print JSON: one object a case, a line each
    #[arg(long, global = true)]
    pub json: bool,
    /// How long to think about each case before answering UNKNOWN
    #[arg(long, global = true, value_name = "S", default_value = "10")]
    #[arg(value_parser = parse_seconds, allow_negative_numbers = true)]
    pub seconds: f64,
}

#[derive(Args)]
pub struct Time {
    /// The second at which the door opens, in place of the header's T
    #[arg(long = "time", short, value_parser = parse_time, allow_negative_numbers = true)]
    pub t: Option<u32>,
}

fn parse_time(text: &str) -> Result<u32, Fault> {
    text.parse().map_err(|_| Fault::BadTime)
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&seconds| seconds >= 0.0).ok_or("give a number of seconds, 0 or more")
}
