//! The scale's forcing chains, from Nishio to the deepest nesting.

use super::findings::{Finding, Findings, Keep, Kind, Rank, Support};
use super::{chains, patterns};
use crate::Stopped;
use crate::logic::Technique;
use crate::logic::forcing::{Claim, Graph, Inference, Propagator, Scope, Tally, Trail, Why};
use crate::logic::patterns::Reasoning;
use crate::logic::position::{Base, Position};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    Nishio,
    /// From every candidate of a cell or every place in a house, by fixed links.
    Multiple,
    /// Level 0 has only links. Level 1 adds small patterns, and the others chains as well.
    Dynamic(u8),
}

/// What a level tries, in order, when its links and patterns run out.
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

/// What an inference adds to the complexity of a chain that uses it. A pattern adds nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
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

    /// The best first.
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
        let (findings, tally) = (Findings::new(&graph, keep), Tally::new(&graph));
        let mut judge = Judge { graph: &graph, tier, findings, tally };
        for (id, trail) in graph.ids().zip(&if_true) {
            let cell = graph.cell_of(id);
            let Some(trail) = trail.as_ref().filter(|_| tier != Tier::Multiple || cell.len() > 2)
            else {
                continue;
            };
            if tier != Tier::Multiple {
                let if_false = follow(Claim::off(id))?;
                judge.contradiction(trail);
                judge.contradiction(&if_false);
                if tier != Tier::Nishio && cell.len() > 2 {
                    judge.cases(&[trail, &if_false], Kind::Double, None);
                }
            }
            if tier != Tier::Nishio {
                judge.bases_ending_at(id, &if_true);
            }
        }
        Ok(judge.findings.into_sorted())
    }

    /// All that the first rule finds, of the rules that find something which the assumption caused.
    fn infer(
        &mut self,
        start: &Position,
        working: &Position,
        tier: Tier,
    ) -> Result<Vec<Inference<Weight>>, Stopped> {
        let from_patterns = None
            .or_else(|| caused(&patterns::intersections(working), start, working))
            .or_else(|| caused(&patterns::hidden_subsets(working, 2), start, working))
            .or_else(|| caused(&patterns::naked_subsets(working, 2), start, working))
            .or_else(|| caused(&patterns::fishes(working, 2), start, working));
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
                Vec::from_iter(found.iter().filter_map(|it| inference(it, start, working)));
            if !inferences.is_empty() {
                return Ok(inferences);
            }
        }
        Ok(Vec::new())
    }
}

fn caused(
    found: &[impl Reasoning],
    start: &Position,
    working: &Position,
) -> Option<Vec<Inference<Weight>>> {
    let inferences = found.iter().filter_map(|pattern| {
        let premises = Some(pattern.premises(working, start)).filter(|it| !it.is_empty())?;
        let eliminations = pattern.effect(working).eliminations;
        Some(Inference { eliminations, premises, proof: Weight::default() })
    });
    Some(Vec::from_iter(inferences)).filter(|inferences| !inferences.is_empty())
}

fn inference(finding: &Finding, start: &Position, working: &Position) -> Option<Inference<Weight>> {
    let Finding { rank, effect, support, .. } = finding;
    let premises = Some(working.gone_since(start, &support.bases)).filter(|it| !it.is_empty())?;
    let eliminations = match effect.placements.first() {
        Some(&it) => working.members(Base::Cell(it.cell)).filter(|&other| other != it).collect(),
        None => effect.eliminations.clone(),
    };
    let proof = Weight { identity: support.identity, complexity: rank.complexity };
    Some(Inference { eliminations, premises, proof })
}

/// Draws conclusions from trails, and weighs them.
struct Judge<'g> {
    graph: &'g Graph,
    tier: Tier,
    findings: Findings<'g>,
    tally: Tally,
}

impl Judge<'_> {
    fn contradiction(&mut self, trail: &Trail<Weight>) {
        let Some(ends) = trail.clash() else { return };
        let conclusion = trail.node(0).claim.opposite();
        if self.wants(
            conclusion,
            trail.node(ends[0]).depth + trail.node(ends[1]).depth,
            Kind::Contradiction,
        ) {
            self.weigh(conclusion, &ends.map(|end| (trail, end)), Kind::Contradiction, None);
        }
    }

    /// The scale takes a house at its first place, and a cell after its last candidate.
    fn bases_ending_at(&mut self, id: u32, if_true: &[Option<Trail<Weight>>]) {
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

    fn cases(&mut self, trails: &[&Trail<Weight>], kind: Kind, base: Option<u32>) {
        for (conclusion, depths) in self.tally.common(trails) {
            if self.wants(conclusion, depths, kind) {
                let branches = trails.iter().map(|&trail| (trail, trail.index_of(conclusion)));
                self.weigh(conclusion, &Vec::from_iter(branches), kind, base);
            }
        }
    }

    fn wants(&self, conclusion: Claim, complexity: u32, kind: Kind) -> bool {
        self.findings.wants(conclusion, Rank::new(self.tier.base_rating(), complexity, kind, 0))
    }

    /// A branch is a trail and its last node. `base` is the cell or house that the branches split.
    fn weigh(
        &mut self,
        conclusion: Claim,
        branches: &[(&Trail<Weight>, u32)],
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
        let complexity = own.chain(inner.iter().map(|weight| weight.complexity)).sum();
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
