//! Steps as `hint` and `explain` write them.

use ninefold::{Candidate, Depth, Digit, Puzzle, Step};
use ninefold_formats::Alphabet;
use serde_json::json;

use super::step_grid::StepDrawing;
use super::{Field, Report};

/// Text for people is wrapped to this width, whatever the terminal's, so that output is the same.
const WIDTH: usize = 80;
const TIE: &str = "\u{a0}";

impl Field {
    pub fn of_step(step: &Step, depth: Depth, alphabet: Alphabet) -> Field {
        let link = |link: &ninefold::Link| json!({"from": as_json(&link.from), "to": as_json(&link.to), "strong": link.is_strong});
        let (placements, eliminations) = (step.placements(), step.eliminations());
        let json = json!({
            "technique": step.technique().id(),
            "text": text(step, depth, alphabet),
            "placements": Vec::from_iter(placements.iter().map(as_json)),
            "eliminations": Vec::from_iter(eliminations.iter().map(as_json)),
            "cells": Vec::from_iter(step.cells().iter().map(ToString::to_string)),
            "houses": Vec::from_iter(step.houses().iter().map(ToString::to_string)),
            "candidates": Vec::from_iter(step.candidates().iter().map(as_json)),
            "links": Vec::from_iter(step.links().iter().map(link)),
        });
        let changes =
            [notation(&placements, "=", alphabet), notation(&eliminations, "<>", alphabet)];
        Field(json, format!("{} {}", step.technique().id(), changes.concat().join(" ")))
    }

    pub fn of_steps(steps: &[Step], depth: Depth, alphabet: Alphabet) -> Field {
        Field::of_all(steps.iter().map(|step| Field::of_step(step, depth, alphabet)))
    }

    pub fn of_candidates(candidates: &[Candidate], alphabet: Alphabet) -> Field {
        let words = notation(candidates, "=", alphabet).join(" ");
        Field(candidates.iter().map(as_json).collect(), words)
    }
}

fn as_json(candidate: &Candidate) -> serde_json::Value {
    json!({"cell": candidate.cell.to_string(), "digit": candidate.digit.get()})
}

fn notation(candidates: &[Candidate], sign: &str, alphabet: Alphabet) -> Vec<String> {
    candidates.iter().map(|it| format!("{}{sign}{}", it.cell, alphabet.spell(it.digit))).collect()
}

pub fn text(step: &Step, depth: Depth, alphabet: Alphabet) -> String {
    step.text_spelled(depth, in_words(alphabet))
}

/// In a sentence, a small letter would pass for a word.
pub fn in_words(alphabet: Alphabet) -> impl Fn(Digit) -> String {
    move |digit| alphabet.spell(digit).to_uppercase()
}

pub fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim_start)).join(" ")
}

impl Report<'_> {
    /// The step's grid, and under it `prefix` and the step's text.
    pub fn step(&mut self, puzzle: &Puzzle, step: &Step, depth: Depth, prefix: &str) {
        let alphabet = self.record().alphabet();
        let mut drawing = StepDrawing::plain(puzzle, step, alphabet, self.settings.has_colour);
        if depth == Depth::Reason {
            drawing = drawing.highlighting(step);
        }
        self.page.rows.extend(drawing.draw().into_bytes());
        drawing.legend().into_iter().for_each(|legend| self.text(format_args!("  {legend}")));
        self.paragraphs(&format!("{prefix}{}", text(step, depth, alphabet)));
    }

    /// Wraps each line, and keeps its indentation.
    pub fn paragraphs(&mut self, text: &str) {
        for line in text.lines() {
            let (indent, words) = line.split_at(line.len() - line.trim_start().len());
            let hanging = if indent.is_empty() { String::new() } else { format!("{indent}    ") };
            let options = textwrap::Options::new(WIDTH)
                .initial_indent(indent)
                .subsequent_indent(&hanging)
                .break_words(false)
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            self.text(textwrap::fill(&tied(words), options).replace(TIE, " "));
        }
    }
}

/// Keeps `box 4` and `r4c7 is not 3` from being split between lines.
fn tied(words: &str) -> String {
    words.split(' ').fold(String::new(), |text, word| {
        let clings =
            matches!(word, "is" | "not") || word.starts_with(|it: char| it.is_ascii_digit());
        match text.chars().next_back() {
            None => word.to_owned(),
            Some(last) if clings && last != ',' => text + TIE + word,
            Some(_) => text + " " + word,
        }
    })
}
