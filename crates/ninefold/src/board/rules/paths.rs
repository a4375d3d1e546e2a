//! All the ways to fill a line, as paths through a graph with a layer of nodes between each cell and
//! the next. It is an automaton unrolled along the line (after Pesant, 2004).
//!
//! Two digits that total 4, in a 4x4:
//!
//! ```text
//!        ┌─{1}─▶ ● ─{3}─┐
//! start ─┼─{2}─▶ ● ─{2}─┼─▶ end
//!        └─{3}─▶ ● ─{1}─┘
//! ```
//!
//! Every step lies on some path from the start to the end, and nodes with the same steps onward are
//! merged. So the graph is often far smaller than the automaton that it came from.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::Shape;

/// What a machine remembers of the digits so far. Unused places are 0.
pub type State = [u32; 4];

/// A rule as an automaton. It accepts a line if it can read every digit from one of its starts, and
/// then accepts the state that it has come to.
pub struct Machine<'a> {
    pub starts: Vec<State>,
    /// From the cell's place on the line (counted from 0), the state and the cell's digit: the next
    /// state, or `None` if the digit breaks the rule.
    pub next: &'a dyn Fn(u32, State, u32) -> Option<State>,
    pub accepts: &'a dyn Fn(State) -> bool,
}

/// Node 0 is the end, and the last node is the start.
#[derive(Clone, Debug)]
pub struct Paths {
    /// For each cell, the steps that it can take. All are empty if there is no path.
    pub layers: Vec<Vec<Step>>,
    pub node_count: usize,
}

/// The cell leads from one node to another if it holds one of these digits.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub from: u32,
    pub to: u32,
    pub digits: u64,
}

/// Reports each move from a state, given the cell's place: the next state and its digits.
pub type Moves<'a> = dyn Fn(u32, State, &mut dyn FnMut(State, u64)) + 'a;

impl Paths {
    pub fn of_machine(shape: Shape, length: usize, machine: Machine) -> Paths {
        let moves: &Moves = &|nth, state, report| {
            // Digits in a row often lead to the same state, and are then one move.
            let (mut pending, mut digits) = (state, 0);
            for digit in 1..=shape.side() as u32 {
                let Some(next) = (machine.next)(nth, state, digit) else { continue };
                if next != pending && digits != 0 {
                    report(pending, std::mem::take(&mut digits));
                }
                (pending, digits) = (next, digits | 1 << (digit - 1));
            }
            if digits != 0 {
                report(pending, digits);
            }
        };
        Paths::new(length, machine.starts, moves, machine.accepts)
    }

    /// `length` is 1 or more.
    pub fn new(
        length: usize,
        starts: Vec<State>,
        moves: &Moves,
        accepts: &dyn Fn(State) -> bool,
    ) -> Paths {
        // At first, a step's ends are numbered among the states before and after its own cell.
        let (mut layers, mut states, mut number_of) = (Vec::new(), starts, FxHashMap::default());
        for nth in 0..length as u32 {
            let mut steps = Vec::with_capacity(4 * states.len());
            for (state, from) in std::mem::take(&mut states).into_iter().zip(0..) {
                moves(nth, state, &mut |next, digits| {
                    let to = *number_of.entry(next).or_insert_with(|| {
                        states.push(next);
                        states.len() as u32 - 1
                    });
                    // All the starts become one node.
                    steps.push(Step { from: if nth == 0 { 0 } else { from }, to, digits });
                });
            }
            layers.push(steps);
            number_of.clear();
        }
        let mut node_of = Vec::from_iter(states.into_iter().map(|it| accepts(it).then_some(0)));
        let mut node_count = 1;
        for steps in layers.iter_mut().rev() {
            lead_to_nodes(steps, &node_of);
            node_of = merge_alike(steps, &mut node_count);
        }
        Paths { layers, node_count: node_count as usize }
    }

    /// For how many of the values, in order, some path can be followed. 0 is a blank, which fits
    /// any step.
    pub fn followed(&self, values: impl Iterator<Item = u8>) -> usize {
        let mut is_reached = vec![false; self.node_count];
        is_reached[self.node_count - 1] = true;
        let can_go_on = |(steps, value): &(&Vec<Step>, u8)| {
            let (digits, mut can) = (value.checked_sub(1).map_or(u64::MAX, |it| 1 << it), false);
            for step in steps.iter() {
                if is_reached[step.from as usize] && step.digits & digits != 0 {
                    (is_reached[step.to as usize], can) = (true, true);
                }
            }
            can
        };
        self.layers.iter().zip(values).take_while(can_go_on).count()
    }
}

/// Makes each step lead to its state's node, and drops those whose state has none. Steps with the
/// same two ends become one.
fn lead_to_nodes(steps: &mut Vec<Step>, node_of: &[Option<u32>]) {
    steps.retain_mut(|step| {
        let node = node_of.get(step.to as usize).copied().flatten();
        node.map(|node| step.to = node).is_some()
    });
    for same_start in steps.chunk_by_mut(|one, other| one.from == other.from) {
        same_start.sort_unstable_by_key(|step| step.to);
    }
    steps.dedup_by(|step, kept| {
        let is_same = (step.from, step.to) == (kept.from, kept.to);
        kept.digits |= if is_same { step.digits } else { 0 };
        is_same
    });
}

/// Makes each step start from a new node, which states with the same steps share. Returns the node
/// of each state that has steps.
fn merge_alike(steps: &mut Vec<Step>, node_count: &mut u32) -> Vec<Option<u32>> {
    let state_count = steps.last().map_or(0, |step| step.from as usize + 1);
    let onward = Vec::from_iter(steps.iter().map(|step| (step.to, step.digits)));
    let (mut node_of, mut merged) = (vec![None; state_count], Vec::with_capacity(steps.len()));
    let (mut known, mut rest) =
        (FxHashMap::with_capacity_and_hasher(state_count, FxBuildHasher), &onward[..]);
    for own in steps.chunk_by(|one, other| one.from == other.from) {
        let node = known.entry(rest.split_off(..own.len())).or_insert_with(|| {
            merged.extend(own.iter().map(|&step| Step { from: *node_count, ..step }));
            *node_count += 1;
            *node_count - 1
        });
        node_of[own[0].from as usize] = Some(*node);
    }
    *steps = merged;
    node_of
}
