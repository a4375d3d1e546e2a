//! A line whose digits must lie along one of some [`Paths`]: the propagator for every automaton.
//!
//! A forward pass finds the nodes that the candidates can reach from the start. A backward pass keeps
//! those from which they reach the end, and with them the digits of the steps between. So every
//! candidate that is left lies on a whole path.
//!
//! A node is one word with a bit for each lane, and a step costs a few plain operations for all lanes
//! at once. Vectors are needed only for each *label*: a set of digits that some steps of a cell share.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::board::Paths;
use crate::solve::variant::vector::Vector;

pub struct Path {
    /// The digits of each label, cell after cell.
    labels: Vec<u64>,
    /// For each cell, which of the labels are its own.
    layers: Vec<Range<usize>>,
    /// Cell after cell.
    steps: Vec<Step>,
    node_count: usize,
}

#[derive(Clone, Copy)]
struct Step {
    from: u32,
    to: u32,
    label: u32,
}

impl Path {
    pub fn new(paths: &Paths) -> Path {
        let (mut labels, mut layers, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        let mut label_of = FxHashMap::default();
        for layer in &paths.layers {
            let first = labels.len();
            label_of.clear();
            steps.extend(layer.iter().map(|step| {
                let label = *label_of.entry(step.digits).or_insert_with(|| {
                    labels.push(step.digits);
                    labels.len() as u32 - 1
                });
                Step { from: step.from, to: step.to, label }
            }));
            layers.push(first..labels.len());
        }
        Path { labels, layers, steps, node_count: paths.node_count }
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize]) -> V {
        let none = grid[0].splat(0);
        let mut words = vec![0; 2 * (self.labels.len() + self.node_count)];
        let (labels, nodes) = words.split_at_mut(2 * self.labels.len());
        let (open, used) = labels.split_at_mut(self.labels.len());
        for (layer, &cell) in self.layers.iter().zip(cells) {
            for label in layer.clone() {
                open[label] = (grid[cell] & none.splat(self.labels[label])).nonzero_lanes() as u32;
            }
        }
        self.mark_used(open, used, nodes);
        let mut alive = !none;
        for (layer, &cell) in self.layers.iter().zip(cells) {
            let mut kept = none;
            for label in layer.clone() {
                kept = kept | none.splat(self.labels[label]).in_lanes(used[label].into());
            }
            grid[cell] = grid[cell] & kept;
            alive = alive.least(grid[cell]);
        }
        alive
    }

    /// `open` has for each label the lanes in which the cell has one of its digits. `used` gets those
    /// in which a whole path has a step with that label. `nodes` is room to work in, all zeros.
    fn mark_used(&self, open: &[u32], used: &mut [u32], nodes: &mut [u32]) {
        let (reached, finishing) = nodes.split_at_mut(self.node_count);
        (reached[self.node_count - 1], finishing[0]) = (u32::MAX, u32::MAX);
        for &Step { from, to, label } in &self.steps {
            reached[to as usize] |= reached[from as usize] & open[label as usize];
        }
        for &Step { from, to, label } in self.steps.iter().rev() {
            let lanes = reached[from as usize] & open[label as usize] & finishing[to as usize];
            finishing[from as usize] |= lanes;
            used[label as usize] |= lanes;
        }
    }
}
