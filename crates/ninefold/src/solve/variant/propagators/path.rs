//! A line whose digits must lie along one of some [`Paths`]: the propagator for every automaton.
//!
//! A forward pass finds the nodes that the candidates can reach from the start. A backward pass keeps
//! those from which they reach the end, and with them the digits of the steps between. So every
//! candidate that is left lies on a whole path.
//!
//! A node is one word with a bit for each lane, and a step costs a few plain operations for all lanes
//! at once. Vectors are needed only for each *label*: a set of digits that some steps of a cell share.

use crate::board::Paths;
use crate::solve::variant::vector::Vector;

pub struct Path {
    /// One for each cell.
    layers: Vec<Layer>,
    /// The digits of each label, cell after cell.
    labels: Vec<u64>,
    node_count: usize,
}

struct Layer {
    labels: std::ops::Range<usize>,
    steps: Vec<Step>,
}

struct Step {
    from: u32,
    to: u32,
    label: u32,
}

impl Path {
    pub fn new(paths: &Paths) -> Path {
        let (mut layers, mut labels) = (Vec::new(), Vec::new());
        for steps in &paths.layers {
            let mut own = Vec::from_iter(steps.iter().map(|step| step.digits));
            own.sort_unstable();
            own.dedup();
            let first = labels.len();
            let label = |digits| (first + own.partition_point(|&it| it < digits)) as u32;
            let steps =
                steps.iter().map(|it| Step { from: it.from, to: it.to, label: label(it.digits) });
            layers.push(Layer { labels: first..first + own.len(), steps: steps.collect() });
            labels.extend(own);
        }
        Path { layers, labels, node_count: paths.node_count }
    }

    pub fn step_count(&self) -> usize {
        self.layers.iter().map(|layer| layer.steps.len()).sum()
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize]) -> V {
        let none = grid[0].splat(0);
        let mut words = vec![0; 2 * (self.labels.len() + self.node_count)];
        let (labels, nodes) = words.split_at_mut(2 * self.labels.len());
        let (open, used) = labels.split_at_mut(self.labels.len());
        for (layer, &cell) in self.layers.iter().zip(cells) {
            for label in layer.labels.clone() {
                open[label] = (grid[cell] & none.splat(self.labels[label])).nonzero_lanes() as u32;
            }
        }
        self.mark_used(open, used, nodes);
        let mut alive = !none;
        for (layer, &cell) in self.layers.iter().zip(cells) {
            let mut kept = none;
            for label in layer.labels.clone() {
                kept = kept | none.splat(self.labels[label]).in_lanes(used[label].into());
            }
            grid[cell] = grid[cell] & kept;
            alive = alive.least(grid[cell]);
        }
        alive
    }

    /// `open` has for each label the lanes in which the cell has one of its digits. `used` gets those
    /// in which a whole path has a step with that label. `nodes` is room to work in, all zero.
    fn mark_used(&self, open: &[u32], used: &mut [u32], nodes: &mut [u32]) {
        let (reached, finishing) = nodes.split_at_mut(self.node_count);
        (reached[self.node_count - 1], finishing[0]) = (u32::MAX, u32::MAX);
        for layer in &self.layers {
            for &Step { from, to, label } in &layer.steps {
                reached[to as usize] |= reached[from as usize] & open[label as usize];
            }
        }
        for layer in self.layers.iter().rev() {
            for &Step { from, to, label } in &layer.steps {
                let lanes = reached[from as usize] & open[label as usize] & finishing[to as usize];
                finishing[from as usize] |= lanes;
                used[label as usize] |= lanes;
            }
        }
    }
}
