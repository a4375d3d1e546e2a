//! The cells of a pattern that see each other only through a rule, such as a cage or a knight's move.

use super::Pattern;
use super::singles::Single;
use crate::logic::position::{Base, Cand, Position};

/// Two cells, and the index of the rule by which they see each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Join {
    pub from: usize,
    pub to: usize,
    pub rule: usize,
}

/// The joins that the pattern may rest on.
pub fn of(pattern: &Pattern, position: &Position) -> Vec<Join> {
    use Pattern::*;
    match pattern {
        _ if position.geometry.rulebook.is_none() => return Vec::new(),
        Single(single) => return of_single(single, position),
        Run(_) | Intersection(_) | Subset(_) | Fish(_) | EmptyRectangle(_) => return Vec::new(),
        _ => {}
    }
    let cells = pattern.clauses().into_iter().flat_map(|clause| &clause.cells);
    let bases = pattern.bases(position).into_iter().chain(cells.map(|&cell| Base::Cell(cell)));
    let mut used = Vec::from_iter(bases.flat_map(|base| position.members(base)));
    used.extend(pattern.cands(position));
    used.sort_unstable();
    let (struck, mut joins) = (pattern.effect(position).eliminations, Vec::new());
    let links = pattern.links();
    let matters = |from: Cand, to: Cand| match pattern {
        Chain(chain) if struck.contains(&from) => {
            chain.ends().contains(&to) || links.contains(&(from, to, false))
        }
        Chain(_) => links.contains(&(from, to, false)),
        AlmostLocked(pair) => struck.contains(&from) || pair.restricted.has(from.digit),
        _ => true,
    };
    for &cand @ Cand { cell: from, digit } in struck.iter().chain(&used) {
        for &(to, rule) in position.geometry.joined(from) {
            let other = Cand { cell: to, digit };
            let is_known = |it: &Join| [(from, to), (to, from)].contains(&(it.from, it.to));
            if used.binary_search(&other).is_ok()
                && matters(cand, other)
                && !joins.iter().any(is_known)
            {
                joins.push(Join { from, to, rule });
            }
        }
    }
    joins
}

/// From a filled cell, to a cell from which it bars a digit that no house bars.
pub fn of_single(single: &Single, position: &Position) -> Vec<Join> {
    let (geometry, Cand { cell, digit }) = (&*position.geometry, single.cand);
    let rivals: Vec<Cand> = match single.base {
        Base::Cell(_) => geometry.digits().map(|digit| Cand { cell, digit }).collect(),
        Base::House { house, .. } => {
            position.open_cells(geometry.cells(house)).map(|cell| Cand { cell, digit }).collect()
        }
    };
    let join = |Cand { cell: to, digit }| {
        let mut houses = geometry.shared_houses([to]);
        let is_barred = houses.any(|house| position.is_met(Base::House { house, digit }));
        let holds_it = |&&(peer, _): &&(usize, usize)| position.values()[peer] == digit as u8 + 1;
        let &(from, rule) = geometry.joined(to).iter().find(holds_it).filter(|_| !is_barred)?;
        Some(Join { from, to, rule })
    };
    rivals.into_iter().filter_map(join).collect()
}
