//! The scale's forcing chains, from Nishio to the deepest nesting.

use super::findings::{Finding, Findings, Keep, Kind, Rank, Support};
use super::{chains, patterns};
use crate::Stopped;
use crate::logic::Technique;
use crate::logic::forcing::{Claim, CommonClaims, Graph, Inference, Propagator, Scope, Trail, Why};
use crate::logic::patterns::Reasoning;
use crate::logic::position::{Base, Position};

/// The Explainer's kinds of forcing chain, from the easiest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    Nishio,
    /// A chain from each candidate of a cell, or each place in a house, using no dynamic links.
    Multiple,
    /// Level 0 uses only links. Level 1 adds small patterns, and levels 2 to 5 add nested chains.
    Dynamic(u8),
}

/// A search that a dynamic chain may nest when its links and patterns run out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Nested {
    PlainChains,
    Tier(Tier),
}

impl Tier {
    pub const LAST: Tier = Tier::Dynamic(5);
    pub const ALL: [Tier; 8] = {
        use Tier::*;
        [Nishio, Multiple, Dynamic(0), Dynamic(1), Dynamic(2), Dynamic(3), Dynamic(4), Tier::LAST]
    };

    pub fn base_rating(self) -> f64 {
        match self {
            Tier::Nishio => 7.5,
            Tier::Multiple => 8.0,
            Tier::Dynamic(level) => 8.5 + 0.5 * f64::from(level),
        }
    }

    pub fn technique(self) -> Technique {
        match self {
            Tier::Nishio => Technique::Nishio,
            Tier::Multiple => Technique::ForcingChain,
            Tier::Dynamic(0) => Technique::DynamicChain,
            Tier::Dynamic(1) => Technique::DynamicChainPlus,
            Tier::Dynamic(_) => Technique::NestedChain,
        }
    }

    fn nested(self) -> &'static [Nested] {
        match self {
            Tier::Dynamic(2) => &[Nested::PlainChains],
            Tier::Dynamic(3) => &[Nested::PlainChains, Nested::Tier(Tier::Multiple)],
            Tier::Dynamic(4) => &[Nested::Tier(Tier::Dynamic(0))],
            Tier::Dynamic(5) => &[Nested::Tier(Tier::Dynamic(0)), Nested::Tier(Tier::Dynamic(2))],
            _ => &[],
        }
    }
}

/// The nested chain behind an inference, whose complexity is added to the outer chain's. For an
/// inference from a pattern, both fields are zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct InnerChain {
    identity: u64,
    complexity: u32,
}

pub struct Searcher<'a> {
    should_stop: &'a mut dyn FnMut() -> bool,
}

impl<'a> Searcher<'a> {
    pub fn new(should_stop: &'a mut dyn FnMut() -> bool) -> Searcher<'a> {
        Searcher { should_stop }
    }

    /// The chains of one tier that `keep` asks for, the best first.
    pub fn search(
        &mut self,
        position: &Position,
        tier: Tier,
        keep: Keep,
    ) -> Result<Vec<Finding>, Stopped> {
        if (self.should_stop)() {
            return Err(Stopped);
        }
        let graph = Graph::new(position);
        let scope = if tier == Tier::Nishio { Scope::OneDigit } else { Scope::All };
        let mut propagator = Propagator::new(&graph, scope, tier != Tier::Multiple);
        let mut follow = |claim| match tier {
            Tier::Dynamic(1..) => propagator
                .follow_with(claim, position, &mut |working| self.infer(position, working, tier)),
            _ => Ok(propagator.follow(claim)),
        };
        let mut if_true = Vec::with_capacity(graph.len());
        for id in graph.ids() {
            if_true.push(if graph.cell_of(id).len() > 1 {
                Some(follow(Claim::on(id))?)
            } else {
                None
            });
        }
        let (findings, common_claims) = (Findings::new(&graph, keep), CommonClaims::new(&graph));
        let mut ranker = Ranker { graph: &graph, tier, findings, common_claims };
        for (id, trail) in graph.ids().zip(&if_true) {
            let cell = graph.cell_of(id);
            let Some(trail) = trail.as_ref().filter(|_| tier != Tier::Multiple || cell.len() > 2)
            else {
                continue;
            };
            if tier != Tier::Multiple {
                let if_false = follow(Claim::off(id))?;
                ranker.contradiction(trail);
                ranker.contradiction(&if_false);
                if tier != Tier::Nishio && cell.len() > 2 {
                    ranker.cases(&[trail, &if_false], Kind::Double, None);
                }
            }
            if tier != Tier::Nishio {
                ranker.cases_at(id, &if_true);
            }
        }
        Ok(ranker.findings.into_sorted())
    }

    /// Tries the patterns and then the tier's nested searches, and returns the inferences of the
    /// first that has any. A deduction counts only if it needs a candidate that the assumption
    /// eliminated.
    fn infer(
        &mut self,
        start: &Position,
        working: &Position,
        tier: Tier,
    ) -> Result<Vec<Inference<InnerChain>>, Stopped> {
        let from_patterns = None
            .or_else(|| pattern_inferences(&patterns::intersections(working), start, working))
            .or_else(|| pattern_inferences(&patterns::hidden_subsets(working, 2), start, working))
            .or_else(|| pattern_inferences(&patterns::naked_subsets(working, 2), start, working))
            .or_else(|| pattern_inferences(&patterns::fishes(working, 2), start, working));
        if let Some(inferences) = from_patterns {
            return Ok(inferences);
        }
        for &nested in tier.nested() {
            let found = match nested {
                Nested::PlainChains if (self.should_stop)() => return Err(Stopped),
                Nested::PlainChains => chains::search(working, Keep::EachResult),
                Nested::Tier(tier) => self.search(working, tier, Keep::EachResult)?,
            };
            let inferences =
                Vec::from_iter(found.iter().filter_map(|it| chain_inference(it, start, working)));
            if !inferences.is_empty() {
                return Ok(inferences);
            }
        }
        Ok(Vec::new())
    }
}

/// The inferences from those patterns that hold in `working` but did not hold in `start`.
fn pattern_inferences(
    found: &[impl Reasoning],
    start: &Position,
    working: &Position,
) -> Option<Vec<Inference<InnerChain>>> {
    let inferences = found.iter().filter_map(|pattern| {
        let premises = Some(pattern.premises(working, start)).filter(|it| !it.is_empty())?;
        let eliminations = pattern.effect(working).eliminations;
        Some(Inference { eliminations, premises, proof: InnerChain::default() })
    });
    Some(Vec::from_iter(inferences)).filter(|inferences| !inferences.is_empty())
}

/// The inference from a nested chain, or `None` if the chain does not depend on the assumption.
fn chain_inference(
    finding: &Finding,
    start: &Position,
    working: &Position,
) -> Option<Inference<InnerChain>> {
    let Finding { rank, effect, support, .. } = finding;
    let premises = Some(working.gone_since(start, &support.bases)).filter(|it| !it.is_empty())?;
    let eliminations = match effect.placements.first() {
        Some(&it) => working.members(Base::Cell(it.cell)).filter(|&other| other != it).collect(),
        None => effect.eliminations.clone(),
    };
    let proof = InnerChain { identity: support.identity, complexity: rank.complexity };
    Some(Inference { eliminations, premises, proof })
}

/// Draws conclusions from trails, ranks them, and offers them to `findings`.
struct Ranker<'g> {
    graph: &'g Graph,
    tier: Tier,
    findings: Findings<'g>,
    common_claims: CommonClaims,
}

impl Ranker<'_> {
    fn contradiction(&mut self, trail: &Trail<InnerChain>) {
        let Some(ends) = trail.clash() else { return };
        let conclusion = trail.node(0).claim.opposite();
        if self.wants(
            conclusion,
            trail.node(ends[0]).depth + trail.node(ends[1]).depth,
            Kind::Contradiction,
        ) {
            self.rank_and_offer(
                conclusion,
                &ends.map(|end| (trail, end)),
                Kind::Contradiction,
                None,
            );
        }
    }

    /// Splits into cases over the bases that the Explainer tries at candidate `id`: each house in
    /// which `id` is the digit's first place, and then the cell if `id` is its last candidate.
    fn cases_at(&mut self, id: u32, if_true: &[Option<Trail<InnerChain>>]) {
        let graph = self.graph;
        let (cell, houses) = graph.bases_of(id).split_at(1);
        let houses = houses
            .iter()
            .filter(|&&base| matches!(*graph.members(base), [first, _, ..] if first == id));
        let cell = cell.iter().filter(|&&base| graph.members(base).last() == Some(&id));
        for (&base, kind) in
            houses.map(|it| (it, Kind::House)).chain(cell.map(|it| (it, Kind::Cell)))
        {
            let trails = graph.members(base).iter().filter_map(|&id| if_true[id as usize].as_ref());
            self.cases(&Vec::from_iter(trails), kind, Some(base));
        }
    }

    fn cases(&mut self, trails: &[&Trail<InnerChain>], kind: Kind, base: Option<u32>) {
        for (conclusion, depths) in self.common_claims.common(trails) {
            if self.wants(conclusion, depths, kind) {
                let branches = trails.iter().map(|&trail| (trail, trail.index_of(conclusion)));
                self.rank_and_offer(conclusion, &Vec::from_iter(branches), kind, base);
            }
        }
    }

    fn wants(&self, conclusion: Claim, complexity: u32, kind: Kind) -> bool {
        self.findings.wants(conclusion, Rank::new(self.tier.base_rating(), complexity, kind, 0))
    }

    /// Counts a chain's complexity, and offers the chain. Each branch is a trail and its last node.
    /// `base` is the cell or house whose members the branches assume, if there is one.
    fn rank_and_offer(
        &mut self,
        conclusion: Claim,
        branches: &[(&Trail<InnerChain>, u32)],
        kind: Kind,
        base: Option<u32>,
    ) {
        let graph = self.graph;
        let branches =
            Vec::from_iter(branches.iter().map(|&(trail, end)| (trail, trail.ancestry(&[end]))));
        let mut inner = Vec::new();
        for (trail, nodes) in branches.iter().filter(|(trail, _)| !trail.proofs.is_empty()) {
            for &node in nodes {
                if let Why::Inferred(nth) = trail.node(node).why {
                    inner.push(trail.proofs[nth as usize]);
                }
            }
        }
        inner.sort_unstable();
        inner.dedup();
        let own = branches.iter().map(|(_, nodes)| nodes.len() as u32);
        let complexity = own.chain(inner.iter().map(|chain| chain.complexity)).sum();
        let rank = Rank::new(self.tier.base_rating(), complexity, kind, 0);
        self.findings.offer(conclusion, rank, self.tier.technique(), || {
            let mut support = Support::default();
            support.bases.extend(base.map(|base| graph.base(base)));
            for (trail, nodes) in &branches {
                let nodes = nodes.iter().map(|&node| trail.node(node));
                support.add_branch(
                    nodes.clone().map(|it| (graph.cand(it.claim.id()), it.claim.is_on())),
                );
                support.bases.extend(nodes.filter_map(|node| match node.why {
                    Why::Last(base) => Some(graph.base(base)),
                    _ => None,
                }));
            }
            support
        });
    }
}
