//! A variant's rules as figures and words, for paper and for the web page alike. It knows no font.
//! The unit is one cell, and the origin is the grid's top left corner.
//!
//! Nothing is left out: what a picture cannot show without doubt is spelled out in the key.

mod arrows;
mod cages;
mod edges;
mod legend;
mod lines;
mod marks;
mod outline;
mod outside;
mod regions;
mod ribbons;
pub mod statement;

use ninefold::{Cell, Puzzle, Rule, Shape};

use crate::drawing::Point;
use crate::drawing::figure::Figure;
use crate::drawing::ink::Ink;

/// A cage's total, and other clues that share a cell with its digit.
const SMALL_TEXT: f32 = 0.26;
/// Of a font's size. Few figures or capitals are wider.
const CHARACTER_WIDTH: f32 = 0.64;

#[derive(Default)]
pub struct Art {
    /// Beneath the grid's lines and digits.
    pub under: Vec<Figure>,
    /// A jigsaw's borders, to be drawn as the lines of boxes are.
    pub borders: Figure,
    pub over: Vec<Figure>,
    pub labels: Vec<Label>,
    pub room: Room,
    pub key: Vec<Sentence>,
}

/// What the rules ask of a layout.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Room {
    /// For clues outside the grid: top, right, bottom and left.
    pub margins: [f32; 4],
    /// What pencil marks should leave free at the top of a cell, and at its other edges.
    pub headroom: f32,
    pub inset: f32,
    pub smallest_label: Option<f32>,
}

pub struct Label {
    pub text: String,
    pub middle: Point,
    pub size: f32,
    pub ink: Ink,
}

/// One sentence of the key.
pub struct Sentence {
    /// Figures that show what it speaks of, in a box of [`Sentence::SAMPLE`]. Often there are none.
    pub sample: Vec<Figure>,
    pub words: String,
    /// Whether one who knows the customary pictures needs it too.
    pub is_needed: bool,
}

impl Sentence {
    pub const SAMPLE: Point = Point { x: 1.2, y: 0.5 };
}

/// The art so far, and what it is made from.
struct Canvas<'a> {
    art: Art,
    puzzle: &'a Puzzle,
    shape: Shape,
    /// Each once.
    rules: &'a [&'a Rule],
    symbols: &'a [String],
}

impl Art {
    /// `symbols` spells each digit.
    pub fn of(puzzle: &Puzzle, symbols: &[String]) -> Art {
        let mut rules = Vec::new();
        for rule in puzzle.rules() {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        let (art, shape) = (Art::default(), puzzle.shape());
        let mut canvas = Canvas { art, puzzle, shape, rules: &rules, symbols };
        legend::write(&mut canvas);
        // From back to front, so that what is narrow lies on what is broad.
        regions::draw(&mut canvas);
        marks::draw_shades(&mut canvas);
        lines::draw_thermometers(&mut canvas);
        ribbons::draw(&mut canvas);
        lines::draw_thin(&mut canvas);
        arrows::draw(&mut canvas);
        cages::draw(&mut canvas);
        marks::draw_signs(&mut canvas);
        edges::draw(&mut canvas);
        outside::draw(&mut canvas);
        canvas.art
    }
}

impl Room {
    /// The side of the square that holds a grid and its outside clues, and where the grid starts.
    pub fn square(&self, side: usize) -> (f32, Point) {
        let [top, right, bottom, left] = self.margins;
        let (across, down) = (left + right, top + bottom);
        let extra = across.max(down);
        let corner = Point { x: left + (extra - across) / 2.0, y: top + (extra - down) / 2.0 };
        (side as f32 + extra, corner)
    }
}

impl Canvas<'_> {
    fn index(&self, cell: Cell) -> usize {
        self.shape.index_of(cell)
    }

    fn has(&self, is_wanted: fn(&Rule) -> bool) -> bool {
        self.rules.iter().any(|rule| is_wanted(rule))
    }

    /// For each cell, how many times it is in these lists.
    fn tally(&self, lists: &[&[Cell]]) -> Vec<u32> {
        let mut counts = vec![0; self.shape.cell_count()];
        lists.iter().copied().flatten().for_each(|&cell| counts[self.index(cell)] += 1);
        counts
    }

    fn label(&mut self, text: String, middle: Point, size: f32, ink: Ink) {
        let smallest = &mut self.art.room.smallest_label;
        *smallest = Some(smallest.map_or(size, |it| it.min(size)));
        self.art.labels.push(Label { text, middle, size, ink });
    }

    fn keep_clear(&mut self, headroom: f32, inset: f32) {
        let room = &mut self.art.room;
        (room.headroom, room.inset) = (room.headroom.max(headroom), room.inset.max(inset));
    }

    /// Adds a sentence to the key, unless it is there.
    fn say(&mut self, words: &str, is_needed: bool) -> &mut Sentence {
        let key = &mut self.art.key;
        let nth = key.iter().position(|entry| entry.words == words).unwrap_or(key.len());
        if nth == key.len() {
            key.push(Sentence { sample: Vec::new(), words: words.to_owned(), is_needed });
        }
        &mut key[nth]
    }

    /// Names the rule's cells in the key, where its picture is missing or could be misread.
    fn spell_out(&mut self, rule: &Rule) {
        for statement in statement::of(rule, self.shape, self.symbols) {
            self.say(&statement.words, true);
        }
    }
}

fn middle(cell: Cell) -> Point {
    Point { x: cell.column() as f32 + 0.5, y: cell.row() as f32 + 0.5 }
}

/// At an edge or a corner.
fn touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) <= 1 && one.column().abs_diff(other.column()) <= 1
}

fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * CHARACTER_WIDTH * size
}

/// A to Z, and then AA.
fn letters(nth: usize) -> String {
    let mut text = if nth < 26 { String::new() } else { letters(nth / 26 - 1) };
    text.push(char::from(b'A' + (nth % 26) as u8));
    text
}
