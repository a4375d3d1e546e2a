//! Follows steps on a grid of its own, and shares no logic with the library.

use std::collections::BTreeSet;

use ninefold::{Candidate, Cell, Depth, House, Puzzle, Step, Technique};

/// A row, a column and a digit.
type Mark = (usize, usize, u8);

#[derive(Clone)]
pub struct Replay {
    side: usize,
    boxes: Option<(usize, usize)>,
    solution: Vec<u8>,
    values: Vec<u8>,
    marks: BTreeSet<Mark>,
}

fn mark(candidate: &Candidate) -> Mark {
    (candidate.cell.row(), candidate.cell.column(), candidate.digit.get())
}

/// Checks every step, and that the last one fills the grid.
pub fn check_path(puzzle: &Puzzle, path: &[Step]) {
    let mut replay = Replay::new(puzzle);
    path.iter().for_each(|step| replay.take(step));
    assert!(puzzle.is_solved_by(&replay.values), "{puzzle} is unfinished");
    let is_single = |step: &Step| step.technique() <= Technique::Singles;
    assert!(
        !path.windows(2).any(|pair| pair.iter().all(is_single)),
        "{puzzle}: singles not folded"
    );
}

impl Replay {
    pub fn new(puzzle: &Puzzle) -> Replay {
        let (shape, side) = (puzzle.shape(), puzzle.shape().side());
        let solution = puzzle.solve().solution().unwrap().values().to_vec();
        assert!(puzzle.is_solved_by(&solution));
        let allowed = |cell: Cell| {
            puzzle.allowed(cell).iter().map(move |digit| mark(&Candidate { cell, digit }))
        };
        let marks = shape.cells().flat_map(allowed).collect();
        let mut replay =
            Replay { side, boxes: shape.boxes(), solution, values: vec![0; side * side], marks };
        for (index, &value) in puzzle.values().iter().enumerate().filter(|it| *it.1 != 0) {
            replay.place((index / side, index % side, value));
        }
        replay
    }

    pub fn take(&mut self, step: &Step) {
        self.check(step);
        for removed in step.eliminations() {
            self.marks.remove(&mark(&removed));
        }
        for placed in step.placements().iter().map(mark) {
            assert!(step.technique() > Technique::Singles || self.is_single(placed), "{step}");
            self.place(placed);
        }
    }

    /// Whether singles, and those of the steps that still hold, fill the grid.
    pub fn solves_with<'s>(mut self, steps: impl Iterator<Item = &'s Step>) -> bool {
        for step in steps {
            self.place_singles();
            let holds =
                |&it: &Mark| is_self_contained(step) && self.pattern_proves(step, it, false);
            for removed in Vec::from_iter(step.eliminations().iter().map(mark).filter(holds)) {
                self.marks.remove(&removed);
            }
        }
        self.place_singles();
        self.marks.is_empty()
    }

    fn place_singles(&mut self) {
        let is_true = |it: &Mark| self.solution[it.0 * self.side + it.1] == it.2;
        if let Some(single) =
            self.marks.iter().copied().filter(is_true).find(|&it| self.is_single(it))
        {
            self.place(single);
            self.place_singles();
        }
    }

    pub fn check(&self, step: &Step) {
        let before = step.before();
        let empty = before.shape().cells().filter(|&cell| before.given(cell).is_none());
        let marks = empty.flat_map(|cell| {
            before.allowed(cell).iter().map(move |digit| mark(&Candidate { cell, digit }))
        });
        assert!(before.values() == self.values && marks.eq(self.marks.iter().copied()), "{step}");

        let (placements, eliminations, text) =
            (step.placements(), step.eliminations(), step.to_string());
        assert!(placements.is_empty() != eliminations.is_empty(), "{before}: {text}");
        for (candidates, is_true) in [(&placements, true), (&eliminations, false)] {
            for candidate in candidates {
                let (row, column, digit) = mark(candidate);
                assert_eq!(
                    self.solution[row * self.side + column] == digit,
                    is_true,
                    "{before}: {text}"
                );
                assert!(self.marks.contains(&mark(candidate)), "{before}: {text}");
                assert!(text.contains(&candidate.cell.to_string()), "{before}: {text}");
                assert!(
                    !is_self_contained(step) || self.pattern_proves(step, mark(candidate), is_true),
                    "{before}: {text}"
                );
            }
        }
        let shown = step.candidates();
        assert!(shown.iter().all(|candidate| self.marks.contains(&mark(candidate))), "{text}");
        assert!(step.links().iter().all(|it| shown.contains(&it.from) && shown.contains(&it.to)));
        let place = step.text(Depth::Where);
        assert!(place.starts_with("Look at ") && !place.contains(" is "), "{place}");
    }

    /// Whether the opposite of the result leaves no way to satisfy the pattern's own cells and
    /// houses. A lucky guess would fail here.
    fn pattern_proves(&self, step: &Step, result: Mark, is_true: bool) -> bool {
        let those = |test: &dyn Fn(Mark) -> bool| {
            Vec::from_iter(self.marks.iter().copied().filter(|&it| test(it)))
        };
        let mut needs = Vec::new();
        for cell in step.cells() {
            needs.push(those(&|it| (it.0, it.1) == (cell.row(), cell.column())));
        }
        for digit in BTreeSet::from_iter(step.candidates().iter().map(|it| it.digit.get())) {
            for house in step.houses() {
                needs.push(those(&|it| it.2 == digit && self.houses(it).contains(&Some(house))));
            }
        }
        needs.retain(|need| !need.is_empty());
        if is_true {
            needs.iter_mut().for_each(|need| need.retain(|&it| it != result));
            !self.can_satisfy(&needs)
        } else {
            !self.can_satisfy(&self.given(&needs, result))
        }
    }

    fn can_satisfy(&self, needs: &[Vec<Mark>]) -> bool {
        let fewest = needs.iter().min_by_key(|need| need.len());
        fewest.is_none_or(|need| need.iter().any(|&it| self.can_satisfy(&self.given(needs, it))))
    }

    fn given(&self, needs: &[Vec<Mark>], chosen: Mark) -> Vec<Vec<Mark>> {
        let left =
            |need: &Vec<Mark>| need.iter().copied().filter(|&it| !self.clash(it, chosen)).collect();
        needs.iter().filter(|need| !need.contains(&chosen)).map(left).collect()
    }

    fn is_single(&self, single: Mark) -> bool {
        let rivals = Vec::from_iter(
            self.marks.iter().copied().filter(|&it| it != single && self.clash(it, single)),
        );
        let is_alone_in = |house| {
            !rivals.iter().any(|&it| it.2 == single.2 && self.houses(it).contains(&Some(house)))
        };
        rivals.iter().all(|it| it.2 == single.2)
            || self.houses(single).into_iter().flatten().any(is_alone_in)
    }

    fn place(&mut self, placed: Mark) {
        self.values[placed.0 * self.side + placed.1] = placed.2;
        let mut marks = std::mem::take(&mut self.marks);
        marks.retain(|&it| !self.clash(it, placed));
        self.marks = marks;
    }

    fn clash(&self, a: Mark, b: Mark) -> bool {
        let share_house =
            || self.houses(a).iter().zip(self.houses(b)).any(|(&a, b)| a.is_some() && a == b);
        (a.0, a.1) == (b.0, b.1) || a.2 == b.2 && share_house()
    }

    fn houses(&self, (row, column, _): Mark) -> [Option<House>; 3] {
        let in_box =
            self.boxes.map(|(rows, columns)| House::Box(row / rows * rows + column / columns));
        [Some(House::Row(row)), Some(House::Column(column)), in_box]
    }
}

/// Whether the cells and houses that a step shows are all that it rests on.
fn is_self_contained(step: &Step) -> bool {
    let (technique, id) = (step.technique(), step.technique().id());
    (Technique::Pointing..=Technique::DynamicChain).contains(&technique)
        && !id.starts_with("unique")
        && !["bug", "hidden-rectangle"].contains(&id)
}
