//! Fits the weights of the effort model to players' times, and cross-validates it.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ninefold::Solver;
use ninefold_bench::{Random, median, read_numbers};
use rand::prelude::*;

const FOLDS: usize = 10;
const SHUFFLES: usize = 10;
const ITERATIONS: usize = 3000;

/// Fits the weights for `crates/ninefold/src/rate/effort.rs`. See docs/rating.md.
#[derive(Parser)]
struct Arguments {
    /// On each line, a 9x9 and its players' mean time in seconds
    times: PathBuf,
}

struct Sample {
    terms: Vec<f64>,
    minutes: f64,
    /// What the library says today.
    effort: f64,
    rating: f64,
}

fn main() -> Result<()> {
    let mut samples = Vec::new();
    for (puzzle, numbers) in read_numbers(&Arguments::parse().times)? {
        let difficulty = Solver::new().rate(&puzzle)?;
        let sample = || {
            Some(Sample {
                terms: difficulty.effort_terms()?.to_vec(),
                minutes: (*numbers.first()?).filter(|&seconds| seconds > 0.0)? / 60.0,
                effort: difficulty.effort()?,
                rating: difficulty.rating()?,
            })
        };
        samples.push(sample().with_context(|| format!("{puzzle} has no time, or no rating"))?);
    }
    ensure!(samples.len() >= FOLDS, "too few puzzles");

    let all = Vec::from_iter(&samples);
    let column = |value: fn(&Sample) -> f64| Vec::from_iter(samples.iter().map(value));
    let minutes = column(|it| it.minutes);
    println!("{} puzzles. Weights: {:.3?}", samples.len(), fit(&all));
    let mut random = Random::seed_from_u64(9);
    let held_out = Vec::from_iter((0..SHUFFLES).map(|_| cross_validated(&all, &mut random)));
    let scores = held_out.iter().map(|predicted| spearman(predicted, &minutes));
    println!("Spearman correlation with the players' times");
    println!("  cross-validated:       {:.3}", scores.sum::<f64>() / SHUFFLES as f64);
    println!("  the library's weights: {:.3}", spearman(&column(|it| it.effort), &minutes));
    println!("  the rating alone:      {:.3}", spearman(&column(|it| it.rating), &minutes));
    let errors = held_out[0].iter().zip(&minutes).map(|(ours, real)| (ours / real - 1.0).abs());
    println!("Median error, cross-validated: {:.0}%", 100.0 * median(errors.collect()));
    Ok(())
}

/// Least squares on the logarithm of the time, so that an error counts in proportion. Each round
/// scales a weight by the mean error where its term matters, so that none can turn negative.
fn fit(samples: &[&Sample]) -> Vec<f64> {
    let mut weights = vec![1.0; samples[0].terms.len()];
    for _ in 0..ITERATIONS {
        let mut pulls = vec![(0.0, 0.0); weights.len()];
        for sample in samples {
            let predicted = predict(&weights, sample);
            let error = (sample.minutes / predicted).ln();
            for ((errors, shares), term) in pulls.iter_mut().zip(&sample.terms) {
                *errors += error * term / predicted;
                *shares += term / predicted;
            }
        }
        for (weight, (errors, shares)) in weights.iter_mut().zip(pulls) {
            *weight *= if shares > 0.0 { (errors / shares).exp() } else { 0.0 };
        }
    }
    weights
}

fn predict(weights: &[f64], sample: &Sample) -> f64 {
    weights.iter().zip(&sample.terms).map(|(weight, term)| weight * term).sum()
}

/// Each sample's time, as predicted by a fit that did not see it.
fn cross_validated(samples: &[&Sample], random: &mut Random) -> Vec<f64> {
    let mut folds = Vec::from_iter((0..samples.len()).map(|nth| nth % FOLDS));
    folds.shuffle(random);
    let without = |fold| {
        let others = samples.iter().zip(&folds).filter(|&(_, &own)| own != fold);
        fit(&Vec::from_iter(others.map(|(&sample, _)| sample)))
    };
    let fits = Vec::from_iter((0..FOLDS).map(without));
    samples.iter().zip(&folds).map(|(sample, &fold)| predict(&fits[fold], sample)).collect()
}

fn spearman(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}

/// Equal values share a rank, and the ranks sum to zero.
fn centred_ranks(values: &[f64]) -> Vec<f64> {
    let count = |test: &dyn Fn(f64) -> bool| values.iter().filter(|&&it| test(it)).count() as f64;
    values.iter().map(|&value| count(&|it| it < value) - count(&|it| it > value)).collect()
}
