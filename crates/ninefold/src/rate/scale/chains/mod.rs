//! The Explainer's plain chains: cycles, and chains that lead from a claim to its own opposite.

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

/// The chains and cycles that `keep` asks for, the best first.
pub fn search(position: &Position, keep: Keep) -> Vec<Finding> {
    let graph = Graph::new(position);
    let mut findings = Findings::new(&graph, keep);
    for pass in &PASSES {
        let mut search = Search::new(&graph, pass);
        // The candidates that a chain refutes. Only these can be eliminated by a cycle, because a
        // cycle's elimination also has a chain, of at most two more nodes.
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
pub fn all_eliminations(position: &Position) -> Effect {
    let (graph, pass) = (Graph::new(position), Pass { chain_rating: None, ..PASSES[2] });
    let (mut search, mut targets) = (Search::new(&graph, &pass), vec![false; graph.len()]);
    let mut unused = Findings::new(&graph, Keep::Best);
    graph.ids().step_by(64).for_each(|first| search.refute(first, &mut unused, &mut targets));
    Effect::removing(graph.ids().filter(|&id| targets[id as usize]).map(|id| graph.cand(id)))
}

struct Search<'g> {
    graph: &'g Graph,
    pass: &'g Pass,
    /// Every strong link, as (false candidate, true candidate).
    strong: Vec<(u32, u32)>,
    /// The weak links between candidates that have strong links, as (true, false).
    weak: Vec<(u32, u32)>,
    has_strong_link: Vec<bool>,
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
        let strong_links = |id| graph.strong_links(id, pass.scope);
        let has_strong_link = Vec::from_iter(graph.ids().map(|id| !strong_links(id).is_empty()));
        let (mut strong, mut weak) = (Vec::with_capacity(graph.len()), Vec::with_capacity(1024));
        for id in graph.ids().filter(|&id| has_strong_link[id as usize]) {
            strong.extend(strong_links(id).iter().map(|&(on, _)| (id, on)));
            let weak_links = graph.weak_links(id, pass.scope).iter();
            weak.extend(
                weak_links.filter(|&&off| has_strong_link[off as usize]).map(|&off| (id, off)),
            );
        }
        let seen = vec![false; 2 * graph.len()];
        Search { graph, pass, strong, weak, has_strong_link, nodes: Vec::new(), seen }
    }

    /// Assumes each of the 64 candidates from `first` true, one in each bit of a word. A candidate
    /// is refuted, and marked in `targets`, when it makes true a candidate that it is weakly linked
    /// to. The round in which that happens gives the shortest chain's length, without building the
    /// chain.
    fn refute(&mut self, first: u32, findings: &mut Findings, targets: &mut [bool]) {
        let (graph, pass) = (self.graph, self.pass);
        let mut linked_starts = vec![0_u64; graph.len()];
        for start in graph.ids().skip(first as usize).take(64) {
            let weak_links = graph.weak_links(start, pass.scope).iter();
            weak_links.for_each(|&id| linked_starts[id as usize] |= 1 << (start - first));
        }
        let (mut off, mut on) = (linked_starts.clone(), vec![0_u64; graph.len()]);
        let mut refutations = Vec::new();
        for round in 1.. {
            if !findings.has_room_for(Rank::new(pass.cycle_rating, 2 * round, pass.kind, 0)) {
                return;
            }
            let mut has_grown = false;
            for &(from, to) in &self.strong {
                let added = off[from as usize] & !on[to as usize];
                on[to as usize] |= added;
                has_grown |= added != 0;
                if added & linked_starts[to as usize] != 0 {
                    refutations.push((to, added & linked_starts[to as usize]));
                }
            }
            for (linked, starts) in refutations.drain(..) {
                for start in Bits(starts).into_iter().map(|it| first + it as u32) {
                    let is_first = !std::mem::replace(&mut targets[start as usize], true);
                    if is_first {
                        self.offer_chain(Claim::on(start), 2 * round + 2, findings);
                    }
                    // If the two are strongly linked too, a chain of the same length refutes the
                    // assumption that `linked` is false.
                    if graph.strong_links(linked, pass.scope).iter().any(|&(id, _)| id == start) {
                        self.offer_chain(Claim::off(linked), 2 * round + 2, findings);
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
            let search_order = 3 * start.id() + if start.is_on() { 1 } else { 2 };
            let rank = Rank::new(rating, length, pass.kind, search_order);
            findings.offer(start.opposite(), rank, pass.technique, || self.chain_support(start));
        }
    }

    /// Builds the chain from `start` to its opposite. Only an outer chain needs these nodes.
    fn chain_support(&mut self, start: Claim) -> Support {
        self.restart_from(start);
        let mut next = 0;
        while next < self.nodes.len() && !self.seen[start.opposite().index()] {
            let claim = self.nodes[next].claim;
            if claim.is_on() {
                for &id in self.graph.weak_links(claim.id(), self.pass.scope) {
                    if self.has_strong_link[id as usize] || id == start.id() {
                        self.add_node(Claim::off(id), next, 0);
                    }
                }
            } else {
                for &(id, base) in self.graph.strong_links(claim.id(), self.pass.scope) {
                    self.add_node(Claim::on(id), next, base);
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

    fn restart_from(&mut self, start: Claim) {
        self.nodes.drain(..).for_each(|node| self.seen[node.claim.index()] = false);
        self.add_node(start, 0, 0);
    }

    /// Adds the claim to the tree unless it is there already, and says whether it was new.
    fn add_node(&mut self, claim: Claim, parent: usize, base: u32) -> bool {
        let is_new = !std::mem::replace(&mut self.seen[claim.index()], true);
        if is_new {
            self.nodes.push(Node { claim, parent, base });
        }
        is_new
    }

    /// The nodes from `end` back to the start.
    fn path(&self, end: usize) -> impl Iterator<Item = Node> {
        let indices =
            std::iter::successors(Some(end), |&it| (it > 0).then(|| self.nodes[it].parent));
        indices.map(|index| self.nodes[index])
    }
}
