//! Times large grids beside a SAT solver on the direct encoding.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use ninefold::{Cell, House, Puzzle, Solver, Status};
use ninefold_bench::three_figures;

/// Times large grids on one thread. See docs/performance.md.
#[derive(Parser)]
struct Arguments {
    /// A puzzle on each line, as numbers with spaces
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// Find one solution, and do not prove it unique
    #[arg(long)]
    first: bool,

    /// A SAT solver's command, which is given a DIMACS file and answers as in the SAT Competition
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    println!("Milliseconds for the whole set, and for its slowest puzzle.\n");
    println!("| Set | Puzzles | Ninefold | Peer | Times faster |");
    println!("|---|--:|--:|--:|--:|");
    for file in &arguments.files {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for line in
            std::fs::read_to_string(file).with_context(|| file.display().to_string())?.lines()
        {
            let started = Instant::now();
            let puzzle: Puzzle = line.parse()?;
            let answer = Solver::new().limit(if arguments.first { 1 } else { 2 }).solve(&puzzle);
            ours.push(started.elapsed().as_secs_f64() * 1e3);
            let is_right = answer.solution().is_some_and(|it| puzzle.is_solved_by(it.values()));
            ensure!(
                is_right && answer.status() != Status::Multiple,
                "{:?}: {line}",
                answer.status()
            );
            theirs.extend(
                arguments
                    .peer
                    .as_ref()
                    .map(|it| time_peer(it, &puzzle, arguments.first))
                    .transpose()?,
            );
        }
        let total = |times: &[f64]| times.iter().sum::<f64>();
        let cell = |times: &[f64]| {
            format!(
                "{} ({})",
                three_figures(total(times)),
                three_figures(times.iter().fold(0.0, |a, &b| b.max(a)))
            )
        };
        let peer = match theirs[..] {
            [] => "- | -".to_owned(),
            _ => format!("{} | {:.1}", cell(&theirs), total(&theirs) / total(&ours)),
        };
        let name = file.file_stem().unwrap_or_default().display();
        println!("| {name} | {} | {} | {peer} |", ours.len(), cell(&ours));
    }
    Ok(())
}

/// Uniqueness takes a second run, with a clause against the first solution.
fn time_peer(command: &str, puzzle: &Puzzle, is_first_enough: bool) -> Result<f64> {
    let (file, mut clauses) = (tempfile::NamedTempFile::new()?, encode(puzzle));
    let variables = puzzle.shape().side().pow(3);
    let (model, time) = run(command, variables, &clauses, file.path())?;
    let model = model.context("the peer found no solution")?;
    if is_first_enough {
        return Ok(time);
    }
    clauses.push(model.iter().map(|literal| -literal).collect());
    let (second, more) = run(command, variables, &clauses, file.path())?;
    ensure!(second.is_none(), "the peer found a second solution");
    Ok(time + more)
}

/// A variable for each digit of each cell. Each cell, and each digit of each house, has exactly one.
fn encode(puzzle: &Puzzle) -> Vec<Vec<i32>> {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    let variable =
        |cell: Cell, digit: usize| ((cell.row() * side + cell.column()) * side + digit) as i32;
    let mut groups = Vec::from_iter(
        shape.cells().map(|cell| Vec::from_iter((1..=side).map(|it| variable(cell, it)))),
    );
    for house in (0..side).flat_map(|nth| [House::Row(nth), House::Column(nth), House::Box(nth)]) {
        let cells = puzzle.cells_of(house);
        groups
            .extend((1..=side).map(|digit| cells.iter().map(|&it| variable(it, digit)).collect()));
    }
    groups.retain(|group| !group.is_empty());
    // The givens come first, so that a solver can drop most clauses as it reads them.
    let given = |cell| Some(vec![variable(cell, puzzle.given(cell)?.get().into())]);
    let mut clauses = Vec::from_iter(shape.cells().filter_map(given));
    for group in groups {
        for (nth, one) in group.iter().enumerate() {
            clauses.extend(group[..nth].iter().map(|other| vec![-one, -other]));
        }
        clauses.push(group);
    }
    clauses
}

/// The true variables if there is a solution, and the milliseconds of the process.
fn run(
    command: &str,
    variables: usize,
    clauses: &[Vec<i32>],
    file: &Path,
) -> Result<(Option<Vec<i32>>, f64)> {
    let mut text = format!("p cnf {variables} {}\n", clauses.len());
    for clause in clauses {
        clause.iter().try_for_each(|literal| write!(text, "{literal} "))?;
        text.push_str("0\n");
    }
    std::fs::write(file, text)?;
    let words = shlex::split(command).filter(|it| !it.is_empty()).context("--peer is empty")?;
    let started = Instant::now();
    let output = Command::new(&words[0])
        .args(&words[1..])
        .arg(file)
        .output()
        .with_context(|| words[0].clone())?;
    let time = started.elapsed().as_secs_f64() * 1e3;
    let text = String::from_utf8(output.stdout)?;
    let literals =
        text.lines().filter_map(|line| line.strip_prefix("v ")).flat_map(str::split_whitespace);
    match output.status.code() {
        Some(10) => Ok((
            Some(literals.filter_map(|it| it.parse().ok()).filter(|&it| it > 0).collect()),
            time,
        )),
        Some(20) => Ok((None, time)),
        _ => bail!("{} failed", words[0]),
    }
}
