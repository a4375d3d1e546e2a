//! Follows an assumption, breadth first, until nothing more follows or two claims clash.

use super::trail::{Node, Why};
use super::{Claim, Graph, Scope, Trail};
use crate::Stopped;
use crate::logic::position::{Cand, Position};

/// Eliminations that hold under an assumption, because the assumption eliminated `premises`.
pub struct Inference<P> {
    pub eliminations: Vec<Cand>,
    pub premises: Vec<Cand>,
    pub proof: P,
}

/// Looks for inferences in the position that an assumption has led to.
pub type Inner<'a, P> = dyn FnMut(&Position) -> Result<Vec<Inference<P>>, Stopped> + 'a;

const UNKNOWN: u32 = u32::MAX;

pub struct Propagator<'g> {
    graph: &'g Graph,
    scope: Scope,
    /// Whether a false candidate stays out of its bases for the rest of the trail. That makes new
    /// strong links: a cell with three candidates gains one when one of them is false.
    is_dynamic: bool,
    /// For each claim, its node in the current trail, or `UNKNOWN`.
    known: Vec<u32>,
    /// For each base, the members left under the current assumption.
    remaining: Vec<Remaining>,
    /// For each base, the members before any assumption.
    initial: Vec<Remaining>,
    /// The false nodes and then the true nodes, each with how many have been followed up.
    queues: [(Vec<u32>, usize); 2],
}

/// The members that a base has left: their number, and the exclusive-or of their ids. When one
/// member is left, `ids` is its id.
#[derive(Clone, Copy)]
struct Remaining {
    count: u32,
    ids: u32,
}

impl<'g> Propagator<'g> {
    pub fn new(graph: &'g Graph, scope: Scope, is_dynamic: bool) -> Propagator<'g> {
        let all_members = |base| {
            let members = graph.members(base);
            Remaining {
                count: members.len() as u32,
                ids: members.iter().fold(0, |all, id| all ^ id),
            }
        };
        let initial = Vec::from_iter(graph.base_ids().map(all_members));
        let (known, remaining) = (vec![UNKNOWN; 2 * graph.len()], initial.clone());
        Propagator {
            graph,
            scope,
            is_dynamic,
            known,
            remaining,
            initial,
            queues: Default::default(),
        }
    }

    /// What follows by links alone.
    pub fn follow<P>(&mut self, assumption: Claim) -> Trail<P> {
        let mut trail = self.begin(assumption);
        self.follow_links(&mut trail);
        trail
    }

    /// As `follow`, but asks `inner` for more eliminations each time that the links run out.
    /// `start` is the position that the graph was built from.
    pub fn follow_with<P>(
        &mut self,
        assumption: Claim,
        start: &Position,
        inner: &mut Inner<P>,
    ) -> Result<Trail<P>, Stopped> {
        let (mut trail, mut working, mut applied) = (self.follow(assumption), start.clone(), 0);
        while trail.clash.is_none() && applied < trail.nodes.len() {
            for node in trail.nodes[applied..].iter().filter(|node| !node.claim.is_on()) {
                working.eliminate(self.graph.cand(node.claim.id()));
            }
            applied = trail.nodes.len();
            inner(&working)?.into_iter().for_each(|it| self.infer(&mut trail, it));
            self.follow_links(&mut trail);
        }
        Ok(trail)
    }

    fn begin<P>(&mut self, assumption: Claim) -> Trail<P> {
        self.known.fill(UNKNOWN);
        if self.is_dynamic {
            self.remaining.copy_from_slice(&self.initial);
        }
        for (queue, followed) in &mut self.queues {
            queue.clear();
            *followed = 0;
        }
        let (nodes, parents) = (Vec::with_capacity(128), Vec::with_capacity(192));
        let mut trail = Trail { nodes, parents, proofs: Vec::new(), clash: None };
        self.add(&mut trail, assumption, Why::Assumed, []);
        trail
    }

    /// Follows links until none is left or two claims clash. True nodes go before false ones.
    fn follow_links<P>(&mut self, trail: &mut Trail<P>) {
        while trail.clash.is_none() {
            if let Some(node) = self.next(true) {
                self.follow_weak_links(trail, node);
            } else if let Some(node) = self.next(false) {
                self.take_from_bases(trail, node);
            } else {
                return;
            }
        }
    }

    fn next(&mut self, is_on: bool) -> Option<u32> {
        let (queue, followed) = &mut self.queues[usize::from(is_on)];
        let node = *queue.get(*followed)?;
        *followed += 1;
        Some(node)
    }

    fn follow_weak_links<P>(&mut self, trail: &mut Trail<P>, node: u32) {
        for &linked in self.graph.weak_links(trail.node(node).claim.id(), self.scope) {
            if self.is_new(Claim::off(linked)) {
                self.add(trail, Claim::off(linked), Why::WeakLink, [node]);
                if trail.clash.is_some() {
                    return;
                }
            }
        }
    }

    /// Takes a false candidate out of its bases. A base with one member left makes that member
    /// true.
    fn take_from_bases<P>(&mut self, trail: &mut Trail<P>, node: u32) {
        let (graph, id) = (self.graph, trail.node(node).claim.id());
        for &base in &graph.bases_of(id)[usize::from(self.scope == Scope::OneDigit)..] {
            let remaining = &mut self.remaining[base as usize];
            let left = Remaining { count: remaining.count - 1, ids: remaining.ids ^ id };
            if self.is_dynamic {
                *remaining = left;
            }
            if left.count == 1 && self.is_new(Claim::on(left.ids)) {
                let start = trail.parents.len();
                let gone = graph.members(base).iter().filter(|&&member| member != left.ids);
                trail.parents.extend(gone.map(|&member| self.known[Claim::off(member).index()]));
                self.add_after(trail, Claim::on(left.ids), Why::Last(base), start);
                if trail.clash.is_some() {
                    return;
                }
            }
        }
    }

    fn infer<P>(&mut self, trail: &mut Trail<P>, inference: Inference<P>) {
        let graph = self.graph;
        let off = |&cand: &Cand| Claim::off(graph.id(cand));
        let (why, before) = (Why::Inferred(trail.proofs.len() as u32), trail.nodes.len());
        for claim in inference.eliminations.iter().map(off) {
            if self.is_new(claim) && trail.clash.is_none() {
                let start = trail.parents.len();
                trail
                    .parents
                    .extend(inference.premises.iter().map(|it| self.known[off(it).index()]));
                self.add_after(trail, claim, why, start);
            }
        }
        if trail.nodes.len() > before {
            trail.proofs.push(inference.proof);
        }
    }

    fn is_new(&self, claim: Claim) -> bool {
        self.known[claim.index()] == UNKNOWN
    }

    #[inline]
    fn add<P, const N: usize>(
        &mut self,
        trail: &mut Trail<P>,
        claim: Claim,
        why: Why,
        parents: [u32; N],
    ) {
        let start = trail.parents.len();
        trail.parents.extend(parents);
        self.add_after(trail, claim, why, start);
    }

    /// Adds a node whose parents have already been pushed, as `trail.parents[start..]`.
    #[inline]
    fn add_after<P>(&mut self, trail: &mut Trail<P>, claim: Claim, why: Why, start: usize) {
        let deepest = trail.parents[start..].iter().map(|&parent| trail.node(parent).depth).max();
        let (index, parents) = (trail.nodes.len() as u32, start as u32..trail.parents.len() as u32);
        trail.nodes.push(Node { claim, why, parents, depth: deepest.unwrap_or(0) + 1 });
        self.known[claim.index()] = index;
        self.queues[usize::from(claim.is_on())].0.push(index);
        trail.clash = Some(self.known[claim.opposite().index()]).filter(|&node| node != UNKNOWN);
    }
}
