//! The solvers, each timed from puzzles in its own type to answers in memory or in a file.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ninefold::{Answer, Puzzle, Solver};
use ninefold_bench::{Grid, puzzle};
use sudoku::Sudoku;

use crate::Work;
use crate::trial::{Claim, Trial};

/// About what the command gives the library at a time.
const BATCH: usize = 1024;

pub enum Contestant {
    Ninefold,
    SudokuCrate,
    /// No solver: it copies the input, which is the least that any run from file to file must do.
    Copy,
    /// A name, and the words of a command.
    External(String, Vec<String>),
}

impl Contestant {
    pub fn name(&self) -> &str {
        match self {
            Contestant::Ninefold => "Ninefold",
            Contestant::SudokuCrate => "sudoku crate",
            Contestant::Copy => "Copying the file",
            Contestant::External(name, _) => name,
        }
    }

    /// The seconds that one pass takes, if its answers are right.
    pub fn time(&self, trial: &Trial) -> Result<f64> {
        let (seconds, claims) = match self {
            Contestant::Ninefold => ninefold(trial),
            Contestant::SudokuCrate => sudoku_crate(trial),
            Contestant::Copy => return copy(trial),
            Contestant::External(_, words) => external(words, trial)?,
        };
        trial.check(&claims)?;
        Ok(seconds)
    }
}

/// Times `solve` on each batch. Making the batch, just before, and `claim` are left out.
fn timed<P, A>(
    grids: &[Grid],
    make: impl Fn(&Grid) -> P,
    solve: impl Fn(&[P]) -> Vec<A>,
    claim: impl Fn(&A) -> Claim,
) -> (f64, Vec<Claim>) {
    let (mut seconds, mut claims) = (0.0, Vec::new());
    for batch in grids.chunks(BATCH) {
        let batch: Vec<P> = batch.iter().map(&make).collect();
        let started = Instant::now();
        let answers = solve(&batch);
        seconds += started.elapsed().as_secs_f64();
        claims.extend(answers.iter().map(&claim));
    }
    (seconds, claims)
}

fn ninefold(trial: &Trial) -> (f64, Vec<Claim>) {
    let solver = Solver::new().limit(trial.work.limit());
    let solve = |batch: &[Puzzle]| match trial.work {
        Work::Single | Work::Count => batch.iter().map(|puzzle| solver.solve(puzzle)).collect(),
        _ => solver.solve_batch(batch),
    };
    timed(&trial.grids, puzzle, solve, |answer: &Answer| Claim {
        count: Some(answer.count()),
        solution: answer.solution().and_then(|solution| solution.values().try_into().ok()),
    })
}

fn sudoku_crate(trial: &Trial) -> (f64, Vec<Claim>) {
    let make = |grid: &Grid| Sudoku::from_bytes(*grid).expect("a grid holds 0 to 9");
    let limit = trial.work.limit() as usize;
    let solve =
        |batch: &[Sudoku]| batch.iter().map(|&sudoku| sudoku_crate_claim(sudoku, limit)).collect();
    timed(&trial.grids, make, solve, |claim: &Claim| *claim)
}

/// Through the crate's call that allocates nothing.
fn sudoku_crate_claim(sudoku: Sudoku, limit: usize) -> Claim {
    let mut solutions = [[0; 81]];
    let count = sudoku.solutions_up_to_buffer(&mut solutions, limit) as u64;
    Claim { count: Some(count), solution: (count > 0).then_some(solutions[0]) }
}

/// The crate has no command of its own, so this is a plain, buffered one.
pub fn sudoku_crate_command(input: &Path, output: &Path) -> Result<()> {
    let mut input = BufReader::with_capacity(1 << 16, File::open(input)?);
    let mut output = BufWriter::with_capacity(1 << 16, File::create(output)?);
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        let claim = sudoku_crate_claim(Sudoku::from_str_line(line.trim_end())?, 2);
        output.write_all(
            claim
                .solution
                .map(|digits| digits.map(|digit| b'0' + digit))
                .as_ref()
                .map_or(b"none", |text| text),
        )?;
        output.write_all(if claim.count == Some(2) { b" multiple\n" } else { b"\n" })?;
        line.clear();
    }
    Ok(output.flush()?)
}

/// By reading and writing, as a solver must. `fs::copy` might share the blocks instead.
fn copy(trial: &Trial) -> Result<f64> {
    let _ = fs::remove_file(trial.path("answers.txt"));
    let started = Instant::now();
    let mut input = BufReader::with_capacity(128 << 10, File::open(trial.path("puzzles.txt"))?);
    let mut output = File::create(trial.path("answers.txt"))?;
    while let bytes @ [_, ..] = input.fill_buf()? {
        output.write_all(bytes)?;
        let count = bytes.len();
        input.consume(count);
    }
    Ok(started.elapsed().as_secs_f64())
}

fn external(words: &[String], trial: &Trial) -> Result<(f64, Vec<Claim>)> {
    let (input, output) = (trial.path("puzzles.txt"), trial.path("answers.txt"));
    let fill = |word: &String| {
        word.replace("{in}", &input.to_string_lossy())
            .replace("{out}", &output.to_string_lossy())
            .replace("{limit}", &trial.work.limit().to_string())
    };
    let mut command = Command::new(&words[0]);
    command.args(words[1..].iter().map(fill)).stdout(Stdio::null());
    let _ = fs::remove_file(&output);

    let started = Instant::now();
    let finished = command.output().with_context(|| format!("cannot run {}", words[0]))?;
    let whole = started.elapsed().as_secs_f64();

    ensure!(finished.status.code().is_some(), "{}", finished.status);
    let messages = String::from_utf8_lossy(&finished.stderr);
    let own = messages.lines().last().and_then(|line| line.strip_prefix("seconds ")?.parse().ok());
    let answers = fs::read(&output).context("no answers were written")?;
    let claims = String::from_utf8_lossy(&answers).lines().map(read_claim).collect();
    Ok((own.filter(|_| trial.work != Work::File).unwrap_or(whole), claims))
}

fn read_claim(line: &str) -> Claim {
    let mut claim = Claim::default();
    for word in line.split([' ', ',', ':', '\t']) {
        match (word, <[u8; 81]>::try_from(word.as_bytes())) {
            ("none", _) => claim.count = Some(0),
            ("multiple", _) => claim.count = Some(2),
            // Anything else of this length is the puzzle, repeated.
            (_, Ok(text)) if text.iter().all(|byte| (b'1'..=b'9').contains(byte)) => {
                claim.solution = Some(text.map(|byte| byte - b'0'));
            }
            _ => claim.count = word.parse().ok().or(claim.count),
        }
    }
    claim
}
