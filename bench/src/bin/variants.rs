//! Times the proof of uniqueness on variants, beside a solver that reads ISS text.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::{Solver, Status};
use ninefold_bench::{median, three_figures};
use ninefold_formats::{ReadOptions, Reader, write};

/// A puzzle that takes either side longer than this is timed once.
const LONG: f64 = 1000.0;
/// The peer is warmed up on each set for this long.
const WARM_UP: Duration = Duration::from_secs(10);

/// Times variants on one thread. See docs/performance.md.
#[derive(Parser)]
struct Arguments {
    /// JSON Lines, each with a unique puzzle as ISS text under `iss`, or else one to convert to that
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// Another solver's command. It stays running, and answers each line of ISS text with a line:
    /// the number of solutions up to 2, a space, and the milliseconds that it took.
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,

    /// How often to time each puzzle; its median counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,

    /// Seconds for each puzzle. A time-out counts as this long
    #[arg(long, default_value_t = 30)]
    timeout: u64,

    /// Also give each puzzle's times, on standard error
    #[arg(long)]
    each: bool,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    println!("Milliseconds from text to proof: the geometric mean, and time-outs.\n");
    println!("| Set | Puzzles | Ninefold | Peer | Times faster | Losses | Worst ratio |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for file in &arguments.files {
        let name = file.file_stem().unwrap_or_default().display();
        println!("| {name} | {} |", race(file, &arguments)?);
    }
    Ok(())
}

fn race(file: &Path, arguments: &Arguments) -> Result<String> {
    let (texts, timeout) = (readable_texts(file)?, Duration::from_secs(arguments.timeout));
    let start_peer = || arguments.peer.as_deref().map(|it| Peer::warmed_up(it, &texts)).transpose();
    let (mut peer, mut times) = (start_peer()?, Vec::new());
    let limit = timeout.as_secs_f64() * 1e3;
    for text in &texts {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        while ours.len() < arguments.rounds.into()
            && ours.iter().chain(&theirs).all(|&it| it < LONG)
        {
            ours.push(solve(text, timeout)?.unwrap_or(limit));
            let time = peer.as_mut().map_or(Ok(Some(0.0)), |peer| peer.solve(text, timeout))?;
            theirs.push(time.unwrap_or(limit));
            if time.is_none() {
                drop(peer);
                peer = start_peer()?;
            }
        }
        times.push([ours, theirs].map(median));
        if arguments.each {
            eprintln!("{}: {:.2?}", times.len(), times[times.len() - 1]);
        }
    }
    let mean = |side: usize| {
        (times.iter().map(|it| it[side].ln()).sum::<f64>() / times.len() as f64).exp()
    };
    let cell = |side: usize| {
        format!(
            "{} ({})",
            three_figures(mean(side)),
            times.iter().filter(|it| it[side] >= limit).count()
        )
    };
    if peer.is_none() {
        return Ok(format!("{} | {} | - | - | - | -", times.len(), cell(0)));
    }
    let ratios = times.iter().map(|[ours, theirs]| theirs / ours);
    let (losses, worst) =
        (ratios.clone().filter(|&it| it < 1.0).count(), ratios.fold(f64::MAX, f64::min));
    Ok(format!(
        "{} | {} | {} | {:.1} | {losses} | {worst:.2}",
        times.len(),
        cell(0),
        cell(1),
        mean(1) / mean(0)
    ))
}

/// Those that Ninefold refuses are left out, aloud.
fn readable_texts(file: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for line in std::fs::read_to_string(file).with_context(|| file.display().to_string())?.lines() {
        let row: serde_json::Value = serde_json::from_str(line)?;
        let text = row["iss"].as_str().map_or_else(|| as_iss(line), |text| Ok(text.to_owned()))?;
        match solve(&text, Duration::ZERO) {
            Ok(_) => texts.push(text),
            Err(cause) => eprintln!("left out {}: {cause}", row["id"]),
        }
    }
    ensure!(!texts.is_empty(), "{} holds no puzzle", file.display());
    Ok(texts)
}

fn as_iss(line: &str) -> Result<String> {
    let (records, mut text) =
        (Reader::new(line.as_bytes(), ReadOptions::new()).read_to_end()?, Vec::new());
    write::iss(&mut text, records.first().context("no puzzle")?.puzzle()?, &write::Details::new())?;
    Ok(String::from_utf8(text)?)
}

fn solve(text: &str, timeout: Duration) -> Result<Option<f64>> {
    let started = Instant::now();
    let records = Reader::new(text.as_bytes(), ReadOptions::new()).read_to_end()?;
    let puzzle = records.first().context("no puzzle")?.puzzle()?;
    let status = Solver::new().stop_when(|_| started.elapsed() > timeout).solve(puzzle).status();
    ensure!(matches!(status, Status::Unique | Status::Stopped), "not unique: {text}");
    Ok((status == Status::Unique).then(|| started.elapsed().as_secs_f64() * 1e3))
}

struct Peer {
    process: Child,
    answers: Receiver<String>,
}

impl Peer {
    /// A compiler that works as the program runs needs to have seen the puzzles. The warm-up keeps
    /// to those that Ninefold finds quick, so that it ends.
    fn warmed_up(command: &str, texts: &[String]) -> Result<Peer> {
        let words = shlex::split(command).filter(|it| !it.is_empty()).context("--peer is empty")?;
        let process = Command::new(&words[0])
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = process.with_context(|| words[0].clone())?;
        let (output, (sender, answers)) =
            (process.stdout.take().context("no pipe")?, mpsc::channel());
        std::thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        let is_quick =
            |text: &&String| matches!(solve(text, Duration::from_millis(15)), Ok(Some(_)));
        let (mut peer, quick, started) = (
            Peer { process, answers },
            Vec::from_iter(texts.iter().filter(is_quick)),
            Instant::now(),
        );
        for text in quick.iter().cycle().take_while(|_| started.elapsed() < WARM_UP) {
            peer.solve(text, 6 * WARM_UP)?.context("the peer did not finish its warm-up")?;
        }
        Ok(peer)
    }

    fn solve(&mut self, text: &str, timeout: Duration) -> Result<Option<f64>> {
        writeln!(self.process.stdin.as_ref().context("no pipe")?, "{text}")?;
        let answer = match self.answers.recv_timeout(timeout) {
            Err(mpsc::RecvTimeoutError::Timeout) => return Ok(None),
            answer => answer.context("the peer ended")?,
        };
        let mut words = answer.split(' ');
        ensure!(words.next() == Some("1"), "the peer answered {answer:?} to {text}");
        Ok(Some(words.next().context("the peer gave no time")?.parse()?))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
