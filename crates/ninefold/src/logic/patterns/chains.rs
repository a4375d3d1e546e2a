//! X-, XY- and alternating chains: strong links joined by weak links. At least one of a chain's two
//! ends is true, so a candidate that conflicts with both ends is eliminated.

use super::Reasoning;
use crate::logic::Technique;
use crate::logic::forcing::{Graph, Scope};
use crate::logic::position::{Base, Bits, Cand, Effect, Position};

/// A base with exactly two members: if `off` is false, then `on` is true.
#[derive(Clone, Copy)]
pub struct StrongLink {
    pub off: Cand,
    pub on: Cand,
    pub base: Base,
}

impl StrongLink {
    pub fn of(position: &Position, base: Base) -> Option<StrongLink> {
        let mut members = position.choices(base).is_pair().then(|| position.members(base))?;
        Some(StrongLink { off: members.next()?, on: members.next()?, base })
    }

    pub fn reversed(self) -> StrongLink {
        StrongLink { off: self.on, on: self.off, ..self }
    }
}

/// Each link's `on` rules out the next one's `off`.
#[derive(Clone)]
pub struct Chain {
    pub technique: Technique,
    pub links: Vec<StrongLink>,
}

/// For each pair of ends that eliminates something, the shortest chain between them. With
/// `shortest_only`, a chain is left out if a shorter one has already been found.
pub fn find(position: &Position, technique: Technique, shortest_only: bool) -> Vec<Chain> {
    let scope = match technique {
        Technique::XChain => Scope::OneDigit,
        Technique::XyChain => Scope::PairCells,
        _ => Scope::All,
    };
    let graph = Graph::new(position);
    let mut search = Search { graph: &graph, scope, hops: Vec::new(), seen: Vec::new() };
    let (mut found, mut longest) = (Vec::new(), usize::MAX);
    let mut sees_start = vec![false; graph.len()];
    for start in graph.ids() {
        search.spread(start, longest);
        graph.weak_links(start, Scope::All).iter().for_each(|&id| sees_start[id as usize] = true);
        for (index, hop) in search.hops.iter().enumerate() {
            let mut weak_links = graph.weak_links(hop.on, Scope::All).iter();
            let is_new = hop.on > start && (2..=longest).contains(&hop.length);
            if is_new && weak_links.any(|&id| sees_start[id as usize]) {
                found.push(Chain { technique, links: search.path_to(index) });
                longest = if shortest_only { hop.length } else { longest };
            }
        }
        graph.weak_links(start, Scope::All).iter().for_each(|&id| sees_start[id as usize] = false);
    }
    found
}

/// A breadth-first search from one candidate taken as false.
struct Search<'g> {
    graph: &'g Graph,
    scope: Scope,
    hops: Vec<Hop>,
    seen: Vec<bool>,
}

/// A strong link that the search has crossed.
#[derive(Clone, Copy)]
struct Hop {
    off: u32,
    on: u32,
    base: u32,
    previous: Option<usize>,
    length: usize,
}

impl Search<'_> {
    /// Fills `hops` with the strong links reached from `start`, in chains of up to `longest` links.
    fn spread(&mut self, start: u32, longest: usize) {
        self.seen.resize(self.graph.len(), false);
        self.hops.drain(..).for_each(|hop| self.seen[hop.on as usize] = false);
        self.cross(start, None, 1);
        let mut next = 0;
        while let Some(&hop) = self.hops.get(next).filter(|hop| hop.length < longest) {
            // In X- and XY-chains, a weak link always joins the same digit in two cells.
            let scope = if self.scope == Scope::All { Scope::All } else { Scope::OneDigit };
            for &off in self.graph.weak_links(hop.on, scope).iter().filter(|&&off| off != start) {
                self.cross(off, Some(next), hop.length + 1);
            }
            next += 1;
        }
    }

    /// Adds a hop for each strong link from `off` to a candidate that has not been reached yet.
    fn cross(&mut self, off: u32, previous: Option<usize>, length: usize) {
        for &(on, base) in self.graph.strong_links(off, self.scope) {
            if !std::mem::replace(&mut self.seen[on as usize], true) {
                self.hops.push(Hop { off, on, base, previous, length });
            }
        }
    }

    fn path_to(&self, last: usize) -> Vec<StrongLink> {
        let hops = std::iter::successors(Some(last), |&index| self.hops[index].previous);
        let mut links = Vec::from_iter(hops.map(|index| self.hops[index]).map(|hop| StrongLink {
            off: self.graph.cand(hop.off),
            on: self.graph.cand(hop.on),
            base: self.graph.base(hop.base),
        }));
        links.reverse();
        links
    }
}

impl Chain {
    pub fn ends(&self) -> [Cand; 2] {
        [self.links[0].off, self.links[self.links.len() - 1].on]
    }
}

impl Reasoning for Chain {
    fn technique(&self, _: &Position) -> Technique {
        self.technique
    }

    fn effect(&self, position: &Position) -> Effect {
        let [first, last] = self.ends();
        if first.digit == last.digit {
            Effect::removing(position.seeing_all(&[first.cell, last.cell], first.digit))
        } else if first.cell == last.cell {
            let others = position.candidates(first.cell).without(first.digit).without(last.digit);
            Effect::removing(position.cands_in(first.cell, others))
        } else if position.geometry.sees(first.cell, last.cell) {
            let crossed = [(first.cell, last.digit), (last.cell, first.digit)].into_iter();
            Effect::removing(crossed.flat_map(|(cell, it)| position.cands_in(cell, Bits::one(it))))
        } else {
            Effect::default()
        }
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        self.links.iter().map(|link| link.base).collect()
    }

    fn length(&self) -> usize {
        2 * self.links.len()
    }

    fn links(&self) -> Vec<(Cand, Cand, bool)> {
        let cands = Vec::from_iter(self.links.iter().flat_map(|link| [link.off, link.on]));
        cands.windows(2).enumerate().map(|(nth, pair)| (pair[0], pair[1], nth % 2 == 0)).collect()
    }
}
