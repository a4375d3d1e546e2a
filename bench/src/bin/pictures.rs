//! Reads labelled pictures, and counts how many come out exactly right.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::sample_bilinear;
use image::{Rgb, RgbImage};
use ninefold_bench::Random;
use ninefold_pictures::{Reading, Scan};
use rand::prelude::*;

/// Reads labelled pictures, and counts how many come out exactly right.
#[derive(Parser)]
struct Arguments {
    /// Tables with tabs and a heading: a file's name, its givens, and its grid with any entries. The
    /// pictures of `NAME.tsv` are in the folder `NAME`, and are grouped by their names up to the last `-`
    #[arg(required = true)]
    tables: Vec<PathBuf>,
    /// Takes only every other puzzle, with all its pictures: 1 for tuning, and 2 for the figures
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=2))]
    half: Option<u32>,
    /// Enlarges each picture to a JPEG of this many million pixels first, to time a large photo
    #[arg(long)]
    megapixels: Option<f64>,
    /// Says what is wrong in each picture
    #[arg(long)]
    faults: bool,
}

/// What a picture shows. Where only `filled` is known, givens and entries are not told apart.
struct Truth {
    givens: Vec<u8>,
    filled: Vec<u8>,
}

#[derive(Default)]
struct Tally {
    times: Vec<Duration>,
    right: usize,
    with_known_givens: usize,
    right_givens: usize,
    unread: usize,
    /// Pictures with a wrong cell that is not listed as doubtful.
    wrong_yet_sure: usize,
    doubtful_cells: usize,
    entries: usize,
    right_entries: usize,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let mut tallies = BTreeMap::<String, Tally>::new();
    for table in &arguments.tables {
        for (name, truth) in labels(table, arguments.half)? {
            let bytes = fs::read(table.with_extension("").join(&name)).context(name.clone())?;
            let bytes = match arguments.megapixels {
                Some(millions) => enlarged(&bytes, millions * 1e6)?,
                None => bytes,
            };
            let tally =
                tallies.entry(name.rsplit_once('-').map_or("", |it| it.0).into()).or_default();
            let started = Instant::now();
            let reading = Scan::of(&bytes).map(|scan| scan.read()).map_err(|it| it.to_string());
            tally.times.push(started.elapsed());
            if let Some(fault) = tally.add(&truth, reading).filter(|_| arguments.faults) {
                eprintln!("{name}: {fault}");
            }
        }
    }
    println!(
        "| Pictures | Count | All right | Givens right | Unreadable | Wrong, yet sure | Entries right \
         | Doubtful cells in each | Median ms | Slowest ms |\n|---|{}",
        "--:|".repeat(9)
    );
    tallies.iter_mut().for_each(|(group, tally)| tally.print(group));
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("\nPeak memory: {}", peak.trim());
    }
    Ok(())
}

/// With grain, as a camera gives, since a smooth JPEG is quicker to decode.
fn enlarged(file: &[u8], pixels: f64) -> Result<Vec<u8>> {
    let small = image::load_from_memory(file)?.into_rgb8();
    let scale = (pixels / f64::from(small.width() * small.height())).sqrt();
    let [width, height] = [small.width(), small.height()].map(|it| (f64::from(it) * scale) as u32);
    let mut large = RgbImage::from_fn(width, height, |x, y| {
        sample_bilinear(&small, x as f32 / width as f32, y as f32 / height as f32)
            .unwrap_or(Rgb([0; 3]))
    });
    let mut random = Random::seed_from_u64(1);
    large.iter_mut().for_each(|it| *it = it.saturating_add(random.random_range(0..12)));
    let mut file = Vec::new();
    JpegEncoder::new_with_quality(&mut file, 90).encode_image(&large)?;
    Ok(file)
}

fn labels(table: &Path, half: Option<u32>) -> Result<Vec<(String, Truth)>> {
    let text = fs::read_to_string(table).with_context(|| table.display().to_string())?;
    let values = |it: &str| Vec::from_iter(it.chars().map(|it| it.to_digit(10).unwrap_or(0) as u8));
    let mut labels = Vec::new();
    for line in text.lines().skip(1) {
        let mut fields = line.split('\t');
        let mut field = || fields.next().unwrap_or_default();
        let (name, givens, filled) = (field(), values(field()), values(field()));
        // The sum of the givens is the same in every picture of a puzzle.
        let sum: u32 = givens.iter().map(|&it| u32::from(it)).sum();
        if half.is_none_or(|half| sum % 2 == half % 2) {
            let filled = if filled.is_empty() { givens.clone() } else { filled };
            labels.push((name.to_owned(), Truth { givens, filled }));
        }
    }
    Ok(labels)
}

impl Tally {
    /// Gives the fault in words, if there is one.
    fn add(&mut self, truth: &Truth, reading: Result<Reading, String>) -> Option<String> {
        let is_entry = |&it: &usize| truth.givens.get(it) == Some(&0) && truth.filled[it] != 0;
        let entries = Vec::from_iter((0..truth.filled.len()).filter(is_entry));
        self.entries += entries.len();
        self.with_known_givens += usize::from(!truth.givens.is_empty());
        let trusted = |it: Reading| match it.puzzle() {
            Ok(_) => Ok(it),
            Err(distrust) => Err(format!("{distrust}: {}", it.best_guess())),
        };
        let reading = match reading.and_then(trusted) {
            Ok(reading) => reading,
            Err(cause) => {
                self.unread += 1;
                return Some(cause);
            }
        };
        let givens = reading.best_guess();
        if givens.values().len() != truth.filled.len() {
            self.wrong_yet_sure += 1;
            return Some(format!("read as {givens}"));
        }
        let filled = reading.markings().as_givens_of(givens);
        let has_wrong_given =
            |it: usize| truth.givens.get(it).is_some_and(|&v| v != givens.values()[it]);
        let is_wrong = |&it: &usize| has_wrong_given(it) || filled.values()[it] != truth.filled[it];
        let wrong = Vec::from_iter((0..truth.filled.len()).filter(is_wrong));
        let is_sure = |&it: &usize| !reading.doubtful().contains(&givens.shape().cell_at(it));
        self.right += usize::from(wrong.is_empty());
        self.right_givens +=
            usize::from(!truth.givens.is_empty() && !wrong.iter().any(|&it| has_wrong_given(it)));
        self.wrong_yet_sure += usize::from(wrong.iter().any(is_sure));
        self.doubtful_cells += reading.doubtful().len();
        self.right_entries += entries.iter().filter(|it| !is_wrong(it)).count();
        let words = wrong.iter().map(|index| {
            let (cell, read, real) =
                (givens.shape().cell_at(*index), filled.values()[*index], truth.filled[*index]);
            let role = if givens.values()[*index] == 0 { "entry" } else { "given" };
            let mark = if is_sure(index) { "SURE" } else { "doubtful" };
            format!("{cell} is {real}, read as {role} {read} ({mark})")
        });
        (!wrong.is_empty()).then(|| ninefold::words::joined(words, "; "))
    }

    fn print(&mut self, group: &str) {
        self.times.sort();
        let count = self.times.len();
        let share = |part: usize, whole: usize| match whole {
            0 => String::new(),
            _ => format!("{:.1}%", 100.0 * part as f64 / whole as f64),
        };
        println!(
            "| {group} | {count} | {} | {} | {} | {} | {} | {:.1} | {} | {} |",
            share(self.right, count),
            share(self.right_givens, self.with_known_givens),
            self.unread,
            self.wrong_yet_sure,
            share(self.right_entries, self.entries),
            self.doubtful_cells as f64 / (count - self.unread).max(1) as f64,
            self.times[count / 2].as_millis(),
            self.times[count - 1].as_millis(),
        );
    }
}
