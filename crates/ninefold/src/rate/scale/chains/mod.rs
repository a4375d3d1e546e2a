//! The scale's pool of plain chains: cycles, and chains from a claim to its own opposite.

mod cycles;

use super::findings::{Finding, Findings, Keep, Kind, Rank, Support};
use crate::logic::Technique;
use crate::logic::forcing::{Claim, Graph, Scope};
use crate::logic::position::{Bits, Effect, Position};

/// The scale makes three passes over the candidates, each with its own links.
struct Pass {
    scope: Scope,
    kind: Kind,
    technique: Technique,
    cycle_rating: f64,
    chain_rating: Option<f64>,
}

const PASSES: [Pass; 3] = [
    Pass {
        scope: Scope::OneDigit,
        kind: Kind::OneDigit,
        technique: Technique::XChain,
        cycle_rating: 6.5,
        chain_rating: Some(6.6),
    },
    Pass {
        scope: Scope::PairCells,
        kind: Kind::PairCells,
        technique: Technique::XyChain,
        cycle_rating: 6.5,
        chain_rating: None,
    },
    Pass {
        scope: Scope::All,
        kind: Kind::Mixed,
        technique: Technique::AlternatingChain,
        cycle_rating: 7.0,
        chain_rating: Some(7.0),
    },
];

/// The best first.
pub fn search(position: &Position, keep: Keep) -> Vec<Finding> {
    let graph = Graph::new(position);
    let mut findings = Findings::new(&graph, keep);
    for pass in &PASSES {
        let mut search = Search::new(&graph, pass);
        // Whatever a cycle eliminates also refutes itself, by a chain of at most two more nodes.
        let mut targets = vec![false; graph.len()];
        for first in graph.ids().step_by(64) {
            search.refute(first, &mut findings, &mut targets);
        }
        if targets.contains(&true) {
            graph.ids().for_each(|start| search.cycles(start, &targets, &mut findings));
        }
    }
    findings.into_sorted()
}

/// Removes every candidate that some chain refutes.
pub fn all_at_once(position: &Position) -> Effect {
    let (graph, pass) = (Graph::new(position), Pass { chain_rating: None, ..PASSES[2] });
    let (mut search, mut targets) = (Search::new(&graph, &pass), vec![false; graph.len()]);
    let mut unused = Findings::new(&graph, Keep::Best);
    graph.ids().step_by(64).for_each(|first| search.refute(first, &mut unused, &mut targets));
    Effect::removing(graph.ids().filter(|&id| targets[id as usize]).map(|id| graph.cand(id)))
}

struct Search<'g> {
    graph: &'g Graph,
    pass: &'g Pass,
    /// From false to true: every strong link.
    strong: Vec<(u32, u32)>,
    /// From true to false: the weak links between candidates that have strong ones.
    weak: Vec<(u32, u32)>,
    has_partner: Vec<bool>,
    /// The tree of one breadth-first search.
    nodes: Vec<Node>,
    seen: Vec<bool>,
}

#[derive(Clone, Copy)]
struct Node {
    claim: Claim,
    parent: usize,
    /// For a true node, the base that made it so.
    base: u32,
}

impl<'g> Search<'g> {
    fn new(graph: &'g Graph, pass: &'g Pass) -> Search<'g> {
        let partners = |id| graph.partners(id, pass.scope);
        let has_partner = Vec::from_iter(graph.ids().map(|id| !partners(id).is_empty()));
        let (mut strong, mut weak) = (Vec::with_capacity(graph.len()), Vec::with_capacity(1024));
        for id in graph.ids().filter(|&id| has_partner[id as usize]) {
            strong.extend(partners(id).iter().map(|&(on, _)| (id, on)));
            let rivals = graph.rivals(id, pass.scope).iter();
            weak.extend(rivals.filter(|&&off| has_partner[off as usize]).map(|&off| (id, off)));
        }
        let seen = vec![false; 2 * graph.len()];
        Search { graph, pass, strong, weak, has_partner, nodes: Vec::new(), seen }
    }

    /// Assumes 64 candidates true at once, each in its own bit, and sees in which round each
    /// makes a rival true. That gives the length of its shortest chain, without finding the chain.
    fn refute(&mut self, first: u32, findings: &mut Findings, targets: &mut [bool]) {
        let (graph, pass) = (self.graph, self.pass);
        let mut rival_of = vec![0_u64; graph.len()];
        for start in graph.ids().skip(first as usize).take(64) {
            let rivals = graph.rivals(start, pass.scope).iter();
            rivals.for_each(|&id| rival_of[id as usize] |= 1 << (start - first));
        }
        let (mut off, mut on) = (rival_of.clone(), vec![0_u64; graph.len()]);
        let mut news = Vec::new();
        for round in 1.. {
            if !findings.has_room_for(Rank::new(pass.cycle_rating, 2 * round, pass.kind, 0)) {
                return;
            }
            let mut has_grown = false;
            for &(from, to) in &self.strong {
                let added = off[from as usize] & !on[to as usize];
                on[to as usize] |= added;
                has_grown |= added != 0;
                if added & rival_of[to as usize] != 0 {
                    news.push((to, added & rival_of[to as usize]));
                }
            }
            for (rival, starts) in news.drain(..) {
                for start in Bits(starts).into_iter().map(|it| first + it as u32) {
                    let is_first = !std::mem::replace(&mut targets[start as usize], true);
                    if is_first {
                        self.offer_chain(Claim::on(start), 2 * round + 2, findings);
                    }
                    // If the rival is the start's partner, the chain also runs from its being false.
                    if graph.partners(rival, pass.scope).iter().any(|&(id, _)| id == start) {
                        self.offer_chain(Claim::off(rival), 2 * round + 2, findings);
                    }
                }
            }
            if !has_grown {
                return;
            }
            self.weak.iter().for_each(|&(from, to)| off[to as usize] |= on[from as usize]);
        }
    }

    fn offer_chain(&mut self, start: Claim, length: u32, findings: &mut Findings) {
        let pass = self.pass;
        if let Some(rating) = pass.chain_rating.filter(|_| self.graph.cell_of(start.id()).len() > 1)
        {
            let turn = 3 * start.id() + if start.is_on() { 1 } else { 2 };
            let rank = Rank::new(rating, length, pass.kind, turn);
            findings.offer(start.opposite(), rank, pass.technique, || self.chain_support(start));
        }
    }

    /// Finds the chain itself, which only a chain around it needs.
    fn chain_support(&mut self, start: Claim) -> Support {
        self.plant(start);
        let mut next = 0;
        while next < self.nodes.len() && !self.seen[start.opposite().index()] {
            let claim = self.nodes[next].claim;
            if claim.is_on() {
                for &id in self.graph.rivals(claim.id(), self.pass.scope) {
                    if self.has_partner[id as usize] || id == start.id() {
                        self.grow(Claim::off(id), next, 0);
                    }
                }
            } else {
                for &(id, base) in self.graph.partners(claim.id(), self.pass.scope) {
                    self.grow(Claim::on(id), next, base);
                }
            }
            next += 1;
        }
        let end = self.nodes.iter().rposition(|node| node.claim == start.opposite()).unwrap_or(0);
        self.support(&Vec::from_iter(self.path(end)))
    }

    fn support(&self, path: &[Node]) -> Support {
        let made_true = path[..path.len() - 1].iter().filter(|node| node.claim.is_on());
        let bases = made_true.map(|node| self.graph.base(node.base)).collect();
        let mut support = Support { bases, identity: 0 };
        support
            .add_branch(path.iter().map(|it| (self.graph.cand(it.claim.id()), it.claim.is_on())));
        support
    }

    fn plant(&mut self, start: Claim) {
        self.nodes.drain(..).for_each(|node| self.seen[node.claim.index()] = false);
        self.grow(start, 0, 0);
    }

    fn grow(&mut self, claim: Claim, parent: usize, base: u32) -> bool {
        let is_new = !std::mem::replace(&mut self.seen[claim.index()], true);
        if is_new {
            self.nodes.push(Node { claim, parent, base });
        }
        is_new
    }

    /// From this node back to the start.
    fn path(&self, end: usize) -> impl Iterator<Item = Node> {
        let indices =
            std::iter::successors(Some(end), |&it| (it > 0).then(|| self.nodes[it].parent));
        indices.map(|index| self.nodes[index])
    }
}
