//! Everything that followed from one assumption, and why.

use std::ops::Range;

use super::{Claim, Graph};
use crate::sorting::sort_by_key;

/// Node 0 is the assumption. `P` is what the caller records about each `Inference` that was used.
pub struct Trail<P> {
    /// In the order of their discovery, so that a node comes after its parents.
    pub nodes: Vec<Node>,
    pub(super) parents: Vec<u32>,
    pub proofs: Vec<P>,
    /// The earlier node that the last node contradicts, if the trail ended in a contradiction.
    pub(super) clash: Option<u32>,
}

pub struct Node {
    pub claim: Claim,
    pub why: Why,
    /// A range of the trail's `parents`.
    pub(super) parents: Range<u32>,
    /// The number of nodes on the longest path back from this node. It is a cheap lower bound on
    /// the size of the node's ancestry.
    pub depth: u32,
}

#[derive(Clone, Copy)]
pub enum Why {
    Assumed,
    /// False, because its parent is true and weakly linked to it.
    WeakLink,
    /// True, because it is the last member of the base with this id.
    Last(u32),
    /// False, by the inference at this index of the trail's `proofs`.
    Inferred(u32),
}

impl<P> Trail<P> {
    /// The two nodes that contradict each other: the true one, then the false one.
    pub fn clash(&self) -> Option<[u32; 2]> {
        let (earlier, last) = (self.clash?, self.nodes.len() as u32 - 1);
        Some(if self.node(last).claim.is_on() { [last, earlier] } else { [earlier, last] })
    }

    pub fn node(&self, index: u32) -> &Node {
        &self.nodes[index as usize]
    }

    /// The nodes, without the last one if that caused a contradiction.
    pub fn reached(&self) -> &[Node] {
        &self.nodes[..self.nodes.len() - usize::from(self.clash.is_some())]
    }

    /// The claim must have been reached.
    pub fn index_of(&self, claim: Claim) -> u32 {
        self.nodes.iter().take_while(|node| node.claim != claim).count() as u32
    }

    pub fn parents(&self, index: u32) -> &[u32] {
        let Range { start, end } = self.node(index).parents;
        &self.parents[start as usize..end as usize]
    }

    /// The nodes `ends` and every node that they rest on, each once, in order of discovery.
    pub fn ancestry(&self, ends: &[u32]) -> Vec<u32> {
        let mut waiting = vec![0_u64; self.nodes.len().div_ceil(64)];
        let add = |waiting: &mut [u64], nodes: &[u32]| {
            nodes.iter().for_each(|&node| waiting[node as usize / 64] |= 1 << (node % 64));
        };
        add(&mut waiting, ends);
        let mut ancestry = Vec::with_capacity(32);
        for word in (0..waiting.len()).rev() {
            while let Some(bit) = waiting[word].checked_ilog2() {
                waiting[word] ^= 1 << bit;
                ancestry.push(word as u32 * 64 + bit);
                add(&mut waiting, self.parents(word as u32 * 64 + bit));
            }
        }
        ancestry.reverse();
        ancestry
    }
}

/// Finds the claims on which several trails agree.
pub struct CommonClaims {
    /// For each claim: the number of the last trail in an unbroken run of trails that reached it,
    /// and the sum of its depths in that run.
    runs: Vec<(u32, u32)>,
    /// Trails are numbered on from call to call, so that `runs` never needs clearing.
    trails_seen: u32,
}

impl CommonClaims {
    pub fn new(graph: &Graph) -> CommonClaims {
        CommonClaims { runs: vec![(0, 0); 2 * graph.len()], trails_seen: 0 }
    }

    /// The claims that every trail reached, each with the sum of its depths. True claims come
    /// before false ones, and are otherwise in the order of the first trail.
    pub fn common<P>(&mut self, trails: &[&Trail<P>]) -> Vec<(Claim, u32)> {
        let Some((first, others)) = trails.split_first() else { return Vec::new() };
        // Starts from a fresh number, so that no run from an earlier call can continue.
        self.trails_seen += 2;
        for node in first.reached() {
            self.runs[node.claim.index()] = (self.trails_seen, node.depth);
        }
        for trail in others {
            let (before, mut goes_on) = (self.trails_seen, false);
            self.trails_seen += 1;
            for node in trail.reached() {
                let run = &mut self.runs[node.claim.index()];
                let is_unbroken = run.0 == before;
                *run = (run.0 + u32::from(is_unbroken), run.1.wrapping_add(node.depth));
                goes_on |= is_unbroken;
            }
            if !goes_on {
                return Vec::new();
            }
        }
        let runs = first.reached().iter().map(|node| (node.claim, self.runs[node.claim.index()]));
        let whole = runs.filter(|(_, run)| run.0 == self.trails_seen);
        let mut common = Vec::from_iter(whole.map(|(claim, run)| (claim, run.1)));
        sort_by_key(&mut common, |(claim, _)| !claim.is_on());
        common
    }
}
