//! Tells givens from entries by the colour of their ink, where an app uses more than one.
//!
//! The reader network compares the digits too, but only roughly. On a screen each ink is one exact
//! colour, so measuring tells even navy from blue. The solver then says which ink the puzzle is in.

mod colours;

use image::RgbImage;
use ninefold::{Puzzle, Shape, Solver};

use crate::find::Mesh;
use crate::look::Sight;
use crate::network::likeliest;
use colours::Colours;

/// Two digits are in the same ink if their colours are this near.
const SAME_INK: f32 = 20.0;
/// An ink that is nearer than this to the givens' may be the same one, under a glare or a tint.
const OTHER_INK: f32 = 40.0;
/// How many times more likely an ink makes it that its digit is an entry, or is a given. Where the
/// network was sure of the opposite, the cell ends up doubtful.
const EVIDENCE: f32 = 5_000.0;

#[derive(Clone, Copy)]
struct Written {
    cell: usize,
    digit: u8,
    colours: Colours,
}

/// The digits that are in one colour.
type Ink = Vec<Written>;

/// Corrects each sight's likelihood of being an entry. Leaves a photo's sights as they are.
pub fn weigh_inks(picture: &RgbImage, mesh: &Mesh, shape: Shape, sights: &mut [Sight]) {
    let cells = sights.iter().enumerate().map(|(cell, sight)| Written {
        cell,
        digit: likeliest(&sight.signs[..=shape.side()]),
        colours: Colours::of(picture, mesh, cell),
    });
    let mut cells = Vec::from_iter(cells);
    if !is_screenshot(&cells) {
        return;
    }
    cells.retain(|it| it.digit != 0);
    let mut inks = grouped(&cells);
    // Late in a game the entries are a sound puzzle too, so the network's opinion comes first.
    let opinion =
        |ink: &Ink| ink.iter().map(|it| sights[it.cell].entry).sum::<f32>() / ink.len() as f32;
    inks.sort_by(|one, other| opinion(one).total_cmp(&opinion(other)));
    let mut likely_givens = inks.iter().take_while(|ink| opinion(ink) < 0.5);
    if let Some(roles) = likely_givens.find_map(|ink| Roles::with_givens(ink, &inks, shape)) {
        roles.weigh(sights);
    }
}

/// Light is never so even that a fifth of a photo's cells have exactly one colour.
fn is_screenshot(cells: &[Written]) -> bool {
    let alike =
        |one: &Written| cells.iter().filter(|it| it.colours.ground == one.colours.ground).count();
    cells.iter().any(|it| alike(it) >= (cells.len() / 5).max(5))
}

fn grouped(digits: &[Written]) -> Vec<Ink> {
    let mut inks: Vec<Ink> = Vec::new();
    for &digit in digits {
        let is_near =
            |ink: &mut Ink| ink.iter().any(|it| it.colours.ink_distance(digit.colours) < SAME_INK);
        let joined = inks.extract_if(.., is_near).flatten().chain([digit]).collect();
        inks.push(joined);
    }
    inks
}

/// What each digit is, if one ink is taken for the givens'.
struct Roles {
    givens: Vec<Written>,
    /// Those whose colour says nothing, since it only shows that they are chosen.
    highlighted: Vec<Written>,
    entries: Vec<Written>,
    solution: Vec<u8>,
}

impl Roles {
    /// Gives nothing unless the givens are then a sound puzzle.
    fn with_givens(givens: &Ink, inks: &[Ink], shape: Shape) -> Option<Roles> {
        // Apps invert the chosen cell, or colour every 5 when a 5 is chosen.
        let is_highlight = |ink: &&Ink| {
            ink[0].colours.is_light_on_dark() != givens[0].colours.is_light_on_dark()
                || ink.len() > 1 && ink.iter().all(|it| it.digit == ink[0].digit)
        };
        let is_far = |one: &Written| {
            givens.iter().all(|it| it.colours.ink_distance(one.colours) > OTHER_INK)
        };
        let others = inks.iter().filter(|ink| ink.iter().all(is_far));
        let highlighted = Vec::from_iter(others.clone().filter(is_highlight).flatten().copied());
        let entries = others.filter(|ink| !is_highlight(ink)).flatten().copied().collect();
        let solution = only_solution(givens.iter(), shape)
            .or_else(|| only_solution(givens.iter().chain(&highlighted), shape))?;
        Some(Roles { givens: givens.clone(), highlighted, entries, solution })
    }

    fn weigh(&self, sights: &mut [Sight]) {
        // Some apps colour only the wrong entries. The right ones are then in the givens' ink.
        let has_right_entry = self.entries.iter().any(|it| it.digit == self.solution[it.cell]);
        for given in self.givens.iter().filter(|_| has_right_entry) {
            sights[given.cell].entry = weighed(sights[given.cell].entry, 1.0 / EVIDENCE);
        }
        for entry in &self.entries {
            sights[entry.cell].entry = weighed(sights[entry.cell].entry, EVIDENCE);
        }
        for either in &self.highlighted {
            sights[either.cell].entry = sights[either.cell].entry.clamp(0.1, 0.9);
        }
    }
}

fn only_solution<'a>(givens: impl Iterator<Item = &'a Written>, shape: Shape) -> Option<Vec<u8>> {
    let mut values = vec![0; shape.cell_count()];
    givens.for_each(|it| values[it.cell] = it.digit);
    let puzzle = Puzzle::from_values(shape, &values).ok()?;
    Some(Solver::new().only_solution(&puzzle).ok()?.values().to_vec())
}

/// The likelihood after its odds have been multiplied by `evidence`.
fn weighed(likelihood: f32, evidence: f32) -> f32 {
    let likelihood = likelihood.clamp(0.002, 0.998);
    likelihood * evidence / (likelihood * evidence + 1.0 - likelihood)
}
