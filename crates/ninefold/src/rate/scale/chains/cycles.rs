//! Cycles: chains that close on themselves. One end of each weak link in a cycle must be true, so a
//! candidate that sees both ends is eliminated.

use super::{Node, Search};
use crate::logic::forcing::{Claim, Scope};
use crate::rate::scale::findings::{Findings, Rank};

impl Search<'_> {
    /// Assumes `start` true and searches breadth first. Each round follows a weak link and then a
    /// strong one. A path that makes `start` true again, after two rounds or more, is a cycle.
    pub(super) fn cycles(&mut self, start: u32, targets: &[bool], findings: &mut Findings) {
        let (graph, pass) = (self.graph, self.pass);
        let closing_links = graph.strong_links(start, pass.scope);
        if closing_links.is_empty() || graph.cell_of(start).len() < 2 {
            return;
        }
        self.restart_from(Claim::on(start));
        let mut frontier = 0..1;
        for round in 1.. {
            let rank = Rank::new(pass.cycle_rating, 2 * round, pass.kind, 3 * start);
            if frontier.is_empty() || !findings.has_room_for(rank) {
                return;
            }
            for parent in frontier.clone() {
                let claim = self.nodes[parent].claim;
                if !claim.is_on() {
                    continue;
                }
                for &id in graph.weak_links(claim.id(), pass.scope) {
                    if !self.has_strong_link[id as usize] {
                        continue;
                    }
                    let closing = closing_links.iter().find(|&&(closing, _)| closing == id);
                    if let Some(&(_, base)) = closing.filter(|_| round > 1) {
                        let last = Node { claim: Claim::off(id), parent, base: 0 };
                        self.close(last, base, (rank, targets), findings);
                    }
                    if self.add_node(Claim::off(id), parent, 0) {
                        let off = self.nodes.len() - 1;
                        for &(id, base) in graph.strong_links(id, pass.scope) {
                            self.add_node(Claim::on(id), off, base);
                        }
                    }
                }
            }
            frontier = frontier.end..self.nodes.len();
        }
    }

    /// Offers the cycle that runs through `last`, and from there by `base` back to its start.
    fn close(
        &self,
        last: Node,
        base: u32,
        (rank, targets): (Rank, &[bool]),
        findings: &mut Findings,
    ) {
        let graph = self.graph;
        let path = || [last].into_iter().chain(self.path(last.parent));
        if path().skip(1).any(|node| node.claim == last.claim) {
            return;
        }
        let weak_links = |node: Node| graph.weak_links(node.claim.id(), Scope::OneDigit);
        let mut ids = Vec::new();
        for &id in path().filter(|node| node.claim.is_on()).flat_map(weak_links) {
            if targets[id as usize]
                && path().any(|node| !node.claim.is_on() && weak_links(node).contains(&id))
                && path().all(|node| graph.cand(node.claim.id()).cell != graph.cand(id).cell)
            {
                ids.push(id);
            }
        }
        ids.sort_unstable();
        ids.dedup();
        if !ids.is_empty() {
            findings.offer_cycle(&ids, rank, self.pass.technique, || {
                let nodes = Vec::from_iter(path());
                let mut support = self.support(&nodes);
                // The cycle runs backwards too, and then its weak links are the strong ones.
                let weak = nodes
                    .chunks(2)
                    .filter_map(|it| graph.shared_base(it[0].claim.id(), it[1].claim.id()));
                support.bases.extend(weak.chain([base]).map(|base| graph.base(base)));
                support
            });
        }
    }
}
