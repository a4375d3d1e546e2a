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

use rustc_hash::FxHashMap;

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

/// For each state that a cell can be read in, its moves: the number of the next state among those
/// after that cell, and the digits that lead there.
type Layer = Vec<Vec<(u32, u64)>>;

/// Reports each move from a state, given the cell's place: the next state and its digits.
pub type Moves<'a> = dyn Fn(u32, State, &mut dyn FnMut(State, u64)) + 'a;

impl Paths {
    pub fn of_machine(shape: Shape, length: usize, machine: Machine) -> Paths {
        let moves: &Moves = &|nth, state, report| {
            for digit in 1..=shape.side() as u32 {
                if let Some(next) = (machine.next)(nth, state, digit) {
                    report(next, 1 << (digit - 1));
                }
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
        let (mut layers, mut states) = (Vec::new(), starts);
        for nth in 0..length as u32 {
            layers.push(advance(&mut states, nth, moves));
        }
        // All the starts become one node.
        layers[0] = vec![layers[0].concat()];
        Paths::from_the_end(layers, states.into_iter().map(|it| accepts(it).then_some(0)).collect())
    }

    /// Gives each state a node, last layer first. `node_of` has the nodes of the states after the
    /// layer in hand, with `None` where no path goes on to the end.
    fn from_the_end(layers: Vec<Layer>, mut node_of: Vec<Option<u32>>) -> Paths {
        let mut paths = Paths { layers: Vec::new(), node_count: 1 };
        for layer in layers.into_iter().rev() {
            let (mut steps, mut known) = (Vec::new(), FxHashMap::default());
            let node = |moves| {
                let onward = Some(by_node(moves, &node_of)).filter(|it| !it.is_empty())?;
                Some(*known.entry(onward).or_insert_with_key(|onward| {
                    let from = paths.node_count as u32;
                    paths.node_count += 1;
                    steps.extend(onward.iter().map(|&(to, digits)| Step { from, to, digits }));
                    from
                }))
            };
            node_of = layer.into_iter().map(node).collect();
            paths.layers.push(steps);
        }
        paths.layers.reverse();
        paths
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

/// Replaces the states by those after one more cell, and returns the moves between the two.
fn advance(states: &mut Vec<State>, nth: u32, moves: &Moves) -> Layer {
    let (before, mut number_of) = (std::mem::take(states), FxHashMap::default());
    let moves_from = |state| {
        let mut found = Vec::new();
        moves(nth, state, &mut |next, digits| {
            let number = *number_of.entry(next).or_insert_with(|| {
                states.push(next);
                states.len() as u32 - 1
            });
            found.push((number, digits));
        });
        found
    };
    before.into_iter().map(moves_from).collect()
}

/// The moves that reach a node, sorted by that node, with one move for each.
fn by_node(mut moves: Vec<(u32, u64)>, node_of: &[Option<u32>]) -> Vec<(u32, u64)> {
    moves.retain_mut(|(to, _)| node_of[*to as usize].map(|node| *to = node).is_some());
    moves.sort_unstable();
    moves.dedup_by(|(to, digits), kept| {
        kept.1 |= if *to == kept.0 { *digits } else { 0 };
        *to == kept.0
    });
    moves
}
