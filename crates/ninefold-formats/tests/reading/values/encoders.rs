//! Random puzzles, packed by small encoders that share no code with the reader.

use super::*;

/// A random puzzle, as numbers for each cell. It need not have a solution.
struct Draft {
    side: usize,
    givens: Vec<usize>,
    regions: Vec<usize>,
    /// Each cell's cage, by the place of the cage's first cell.
    cages: Vec<usize>,
    /// Shown in the first cell of each cage.
    sums: Vec<usize>,
}

impl Draft {
    fn new(side: usize, random: &mut ChaCha8Rng) -> Draft {
        let (count, density) = (side * side, random.random_range(0.0..0.5));
        let given = |_| if random.random_bool(density) { random.random_range(1..=side) } else { 0 };
        let givens = Vec::from_iter((0..count).map(given));
        // Rows, but for some pairs of rows that are cut into a left and a right region.
        let mut regions = Vec::from_iter((0..count).map(|at| at / side));
        for top in (0..side - 1).step_by(2).filter(|&top| top == 0 || random.random_bool(0.3)) {
            let upper = 1 + top % (side - 1);
            for column in 0..side {
                regions[top * side + column] = top + usize::from(column >= upper);
                regions[(top + 1) * side + column] = top + usize::from(column >= side - upper);
            }
        }
        let mut cages: Vec<usize> = Vec::new();
        for at in 0..count {
            let near = [at.checked_sub(side), at.checked_sub(1).filter(|_| at % side > 0), None];
            let cage = near.choose(random).unwrap().map(|other| cages[other]);
            let has_room = |cage: &usize| cages.iter().filter(|&it| it == cage).count() < 4;
            cages.push(cage.filter(has_room).unwrap_or(at));
        }
        let sum = |at| if cages[at] == at { random.random_range(1..=10) } else { 0 };
        Draft { side, givens, regions, sums: (0..count).map(sum).collect(), cages }
    }

    /// `boxes` is `None` for a jigsaw.
    fn puzzle(&self, boxes: Option<Shape>, has_diagonals: bool, is_killer: bool) -> Puzzle {
        let shape = boxes.unwrap_or(Shape::latin(self.side).unwrap());
        let groups = |labels: &[usize]| {
            let firsts = (0..labels.len()).filter(|&at| !labels[..at].contains(&labels[at]));
            let like =
                |first: usize| shape.cells().zip(labels).filter(move |it| *it.1 == labels[first]);
            Vec::from_iter(firsts.map(|at| (at, Vec::from_iter(like(at).map(|it| it.0)))))
        };
        let regions = groups(&self.regions).into_iter().map(|(_, cells)| cells).collect();
        let cage = |(at, cells): (usize, _)| Rule::Cage { cells, sum: Some(self.sums[at] as u16) };
        let rules = (boxes.is_none().then_some(Rule::Jigsaw(regions)).into_iter())
            .chain(DIAGONALS.into_iter().filter(|_| has_diagonals))
            .chain(groups(&self.cages).into_iter().map(cage).filter(|_| is_killer));
        let values = Vec::from_iter(self.givens.iter().map(|&it| it as u8));
        with(Puzzle::from_values(shape, &values).unwrap(), rules)
    }

    /// For each cell the lowest number that no earlier cage beside its own has.
    fn colours(&self) -> Vec<usize> {
        let (side, count) = (self.side, self.cages.len());
        let touch =
            |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side) == 1;
        let mut colours: Vec<usize> = Vec::new();
        for at in 0..count {
            let own = Vec::from_iter((0..count).filter(|&it| self.cages[it] == at));
            let is_near =
                |&other: &usize| self.cages[other] < at && own.iter().any(|&it| touch(it, other));
            let taken =
                Vec::from_iter((0..count).filter(is_near).map(|it| colours[self.cages[it]]));
            let free = (0..).find(|it| !taken.contains(it)).unwrap();
            colours.push(if self.cages[at] == at { free } else { colours[self.cages[at]] });
        }
        colours
    }
}

fn letter(run: usize) -> char {
    char::from(b"_abcdefghijklmnopqrstuvwxyz"[run])
}

fn solo_numbers(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|&one, &next| one == 0 && next == 0).flat_map(|run| run.chunks(26));
    let mut text = String::new();
    for run in runs {
        match run[0] {
            0 => text.push(letter(run.len())),
            number if text.ends_with(char::is_numeric) => text += &format!("_{number}"),
            number => text += &number.to_string(),
        }
    }
    text
}

fn solo_walls(side: usize, labels: &[usize], long_run: usize) -> String {
    let places = || (0..side).flat_map(|line| (1..side).map(move |step| (line, step)));
    let along = places().map(|(row, column)| [row * side + column, row * side + column - 1]);
    let down = places().map(|(column, row)| [row * side + column, (row - 1) * side + column]);
    let walls = Vec::from_iter(along.chain(down).map(|[one, other]| labels[one] != labels[other]));
    let run = |open: &[bool]| {
        "z".repeat(open.len() / long_run) + &letter(open.len() % long_run).to_string()
    };
    walls.split(|&is_wall| is_wall).map(run).collect()
}

#[test]
fn random_solo_ids_are_read() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for round in 0..200 {
        let (rows, columns) =
            [(2, 2), (2, 3), (3, 2), (3, 3), (4, 4), (7, 1), (9, 1), (30, 1)][round % 8];
        let draft = Draft::new(rows * columns, &mut random);
        let boxes = (columns > 1).then(|| Shape::with_boxes(rows, columns).unwrap());
        let (has_diagonals, is_killer) = (random.random(), random.random());
        let walls = |labels| solo_walls(draft.side, labels, 25 + round / 8 % 2);
        let mut id = boxes.map_or(format!("{rows}j"), |_| format!("{rows}x{columns}"));
        id += ["", "x"][usize::from(has_diagonals)];
        id += ["", "k"][usize::from(is_killer)];
        id += ["", "r4db", "md2du", "adt"].choose(&mut random).unwrap();
        id += &format!(":{}", solo_numbers(&draft.givens));
        if boxes.is_none() {
            id += &format!(",{}", walls(&draft.regions));
        }
        if is_killer {
            id += &format!(",{},{}", walls(&draft.cages), solo_numbers(&draft.sums));
        }
        let link =
            format!("https://example.org/solo.html#{}", id.replace(':', "%3A").replace(',', "%2C"));
        for text in [id, link] {
            assert_eq!(puzzle(&text), draft.puzzle(boxes, has_diagonals, is_killer), "{text}");
        }
    }
}

fn in_base(base: usize, width: u32, numbers: impl Iterator<Item = usize>) -> String {
    let symbol =
        move |number: usize, place| char::from_digit((number / base.pow(place) % base) as u32, 36);
    numbers
        .flat_map(|number| (0..width).rev().filter_map(move |place| symbol(number, place)))
        .collect()
}

#[test]
fn random_packed_boards_and_killers_are_read() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let classic = Some(Shape::CLASSIC);
    for _ in 0..60 {
        let mut draft = Draft::new(9, &mut random);
        let colours = draft.colours();
        if colours.iter().any(|&colour| colour > 4) {
            continue;
        }
        let check = |draft: &Draft, text: String, boxes, has_diagonals, is_killer| {
            assert_eq!(puzzle(&text), draft.puzzle(boxes, has_diagonals, is_killer), "{text}");
        };
        let cells =
            |base, width, code: &dyn Fn(usize) -> usize| in_base(base, width, (0..81).map(code));
        let (givens, regions, sums) =
            (draft.givens.clone(), draft.regions.clone(), draft.sums.clone());
        let caged = |at: usize| (colours[at] * 64 + sums[at]) * 1024 + givens[at];
        let plain = cells(36, 2, &|at| givens[at]);
        check(&draft, format!("S9B{plain}"), classic, false, false);
        check(&draft, format!("X9B{plain}").to_uppercase(), classic, true, false);
        let jigsaw = cells(36, 3, &|at| regions[at] * 1024 + givens[at]);
        check(&draft, format!("{WIKI}/jigsaw.aspx?bd=J9B{jigsaw}"), None, false, false);
        check(&draft, format!("L9B{}", cells(36, 4, &caged)), classic, false, true);
        let both = cells(36, 5, &|at| (regions[at] << 19) + caged(at));
        check(&draft, format!("M9B{both}"), None, false, true);

        let map = format!("&shape=33&jigmap={}", cells(10, 1, &|at| regions[at] + 1));
        let older = cells(32, 2, &|at| if givens[at] == 0 { 1022 } else { (1 << givens[at]) + 1 });
        check(&draft, format!("{WIKI}/jigsaw.aspx?bd={older}{map}"), None, false, false);

        let symbols = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
        let runs = givens.chunk_by(|_, &next| next == 0).flat_map(|run| run.chunks(6));
        let runs =
            String::from_iter(runs.map(|it| char::from(symbols[it[0] + 10 * (it.len() - 1)])));
        check(&draft, format!("https://sudokuexchange.com/play/?s={runs}"), classic, false, false);
        check(&draft, format!("https://sudokupad.app/scf{runs}x"), classic, true, false);

        draft.givens.fill(0);
        let cages =
            format!("{},{}", cells(10, 1, &|at| colours[at] + 1), cells(10, 2, &|at| sums[at]));
        check(&draft, cages.clone(), classic, false, true);
        check(&draft, format!("{WIKI}/killerjigsaw.aspx?bd={cages}{map}"), None, false, true);
        let codes = draft.cages.iter().map(|&cage| format!("{}:", sums[cage] * 256 + cage));
        check(&draft, format!("3x3:d:k:{}", String::from_iter(codes)), classic, true, true);
    }
}

#[test]
fn a_packed_board_keeps_a_players_marks() {
    // A given 5, an entry of 2, the notes 1 and 3, and then cells with every candidate.
    let newer = in_base(36, 2, [5, 11, 23].into_iter().chain([529; 78]));
    let older = in_base(32, 2, [33, 4, 10].into_iter().chain([1022; 78]));
    for text in [format!("S9B{newer}"), older] {
        let record = value(&text);
        assert_eq!(record.puzzle().unwrap().values()[..3], [5, 0, 0]);
        let markings = record.markings().unwrap();
        assert_eq!(markings.entry(Cell::new(0, 1)), Digit::new(2));
        assert_eq!(format!("{:?}", markings.notes(Cell::new(0, 2))), "{1, 3}");
        assert!(markings.notes(Cell::new(0, 3)).is_empty());
    }
    assert_refused(&format!("S9B{}", newer.replacen("05", "00", 1)), Cause::Ambiguous, "a given");
}
