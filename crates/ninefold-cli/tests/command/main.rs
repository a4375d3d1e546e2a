//! The real binary, driven as users and scripts drive it.

mod check;
mod collections;
mod convert;
mod corpus;
mod count;
#[cfg(unix)]
mod docs;
#[path = "../../../ninefold-pictures/tests/reading/drawing.rs"]
mod drawing;
mod explain;
mod generate;
mod hint;
mod output;
mod pictures;
mod print;
mod rate;
mod reading;
mod setting;
mod solve;
mod streaming;
mod variant_corpus;
mod variants;

use std::process::Command;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const INKALA_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
const BLANK: &str =
    ".................................................................................";
/// Singles, and one XY-wing.
const WINGED: &str =
    ".9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45";
/// The same, with the XY-wing to come next.
const AT_WING: &str =
    "39..7...82..358..6.8.94...39...3.26461342.8.9.2..69.31..7683..2132594687869.1.345";
/// Two 6s in row 2.
const CLASHING: &str =
    "...........6.....6...............................................................";
/// A 4x4 with two solutions.
const AMBIGUOUS: &str = "..343412..434321";

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Run {
    fn lines(&self) -> Vec<&str> {
        self.stdout.lines().collect()
    }

    fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn ninefold() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command
}

fn finish(command: Command, input: impl AsRef<[u8]>) -> Run {
    let output =
        assert_cmd::Command::from_std(command).write_stdin(input.as_ref()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// Runs `ninefold` with these arguments, split at spaces, on this standard input.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut command = ninefold();
    command.args(arguments.split_whitespace());
    finish(command, input)
}

/// The same 9x9 puzzle with its bands, stacks, rows, columns and digits shuffled.
fn shuffled(puzzle: &str, random: &mut ChaCha8Rng) -> String {
    let mut order = |count: usize| rand::seq::index::sample(random, count, count).into_vec();
    let mut lines = || -> Vec<usize> {
        order(3)
            .into_iter()
            .flat_map(|band| order(3).into_iter().map(move |line| 3 * band + line))
            .collect()
    };
    let (rows, columns, digits) = (lines(), lines(), order(9));
    let strides = if random.random() { (9, 1) } else { (1, 9) };
    let cell = |index: usize| match puzzle.as_bytes()
        [rows[index / 9] * strides.0 + columns[index % 9] * strides.1]
    {
        b'.' => '.',
        digit => char::from(b'1' + digits[usize::from(digit - b'1')] as u8),
    };
    (0..81).map(cell).collect()
}

/// Lines of unique, ambiguous and unsolvable puzzles.
fn assorted(count: usize) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let kinds = [
        INKALA.to_owned(),
        INKALA.replacen('8', ".", 1),
        INKALA.replacen('.', "2", 1),
        INKALA_SOLVED.replace(['1', '2', '3'], "."),
    ];
    (0..count).map(|index| shuffled(&kinds[index % 4], &mut random) + "\n").collect()
}
