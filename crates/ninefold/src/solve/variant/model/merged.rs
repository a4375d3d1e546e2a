//! Helper equations made by adding stated sums together.
//!
//! For example, little killer diagonals that lie side by side pass through the same boxes, and
//! cannot all have the high digits there. So their joint total may force digits where no single
//! total does.

use itertools::Itertools;

use super::{Equation, Model};
use crate::board::PeerTable;

/// The width of the beam search: for each number of sums added, this many with the least slack
/// stay.
const BEAM: usize = 12;
const MOST_PARTS: usize = 6;
const MOST_STATED: usize = 40;

pub fn equations(model: &Model) -> Vec<Equation> {
    let (side, peer_table, stated) = (model.shape.side(), &model.peer_table, &model.equations);
    let is_plain =
        |it: &&Equation| it.terms.len() <= 2 * side && it.terms.iter().all(|term| term.1 == 1);
    let is_spread = |it: &&Equation| peer_table.groups(it.cells()).len() > 1;
    let parts = Vec::from_iter(stated.iter().filter(is_plain).filter(is_spread).take(MOST_STATED));
    let (mut found, mut beam) = (Vec::new(), Vec::from_iter(parts.iter().copied().cloned()));
    for _ in 1..MOST_PARTS {
        let pairs = beam.iter().flat_map(|one| parts.iter().filter_map(|other| sum_of(one, other)));
        let mut ranked = Vec::from_iter(
            pairs
                .into_iter()
                .sorted_unstable()
                .dedup()
                .collect_vec()
                .into_iter()
                .map(|it| (slack(side, peer_table, &it), it)),
        );
        ranked.sort_unstable();
        beam = ranked.into_iter().take(BEAM).map(|(_, equation)| equation).collect();
        found.extend(beam.iter().cloned());
    }
    found
}

/// The sum of two equations, or `None` if they share a cell.
fn sum_of(one: &Equation, other: &Equation) -> Option<Equation> {
    let mut terms = [&one.terms[..], &other.terms].concat();
    terms.sort_unstable();
    terms.is_sorted_by(|a, b| a < b).then_some(Equation { terms, total: one.total + other.total })
}

/// How far the total is from the least or the greatest total that the cells can make, whichever is
/// nearer, given that peers differ. The less slack, the more the equation deduces.
fn slack(side: usize, peer_table: &PeerTable, equation: &Equation) -> i32 {
    let groups = peer_table.groups(equation.cells());
    let least =
        groups.iter().map(|group| group.len() * (group.len() + 1) / 2).sum::<usize>() as i32;
    let most = (equation.terms.len() * (side + 1)) as i32 - least;
    (equation.total - least).min(most - equation.total)
}
