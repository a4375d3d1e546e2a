//! The calls that the docs of release 0.1.0 show, as they stood. Programs that follow them must keep
//! working, so change one only together with an upgrade step in the changelog.

#[test]
fn formats_readme() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold_formats::{ReadOptions, Reader};

    let file = "...3.4....2.2... my first\n...3.4....2.2..\n";
    let records = Reader::new(file.as_bytes(), ReadOptions::new()).read_to_end()?;
    assert_eq!(records[0].label(), Some("my first"));
    assert_eq!(records[1].line(), 2);
    assert_eq!(records[1].puzzle().unwrap_err().to_string(), "expected 16 cells, found 15");
    Ok(())
}

#[test]
fn formats_reader() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::Status;
    use ninefold_formats::{ReadOptions, Reader};

    let table = "id,puzzle\n7,...3.4....2.2...\n";
    for record in Reader::new(table.as_bytes(), ReadOptions::new()) {
        assert_eq!(record?.puzzle()?.solve().status(), Status::Unique);
    }
    Ok(())
}

#[test]
fn formats_write() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold_formats::write::{self, Details};

    let (puzzle, mut out) = ("...3.4....2.2...".parse()?, Vec::new());
    write::sdk(&mut out, &puzzle, &Details::new().label("Monday"))?;
    assert_eq!(out, b"#D Monday\n...3\n.4..\n..2.\n2...\n");
    Ok(())
}

#[test]
fn print_readme() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Puzzle, Solver};
    use ninefold_print::{Item, Layout};

    let puzzle: Puzzle = "1....2.44......3".parse()?;
    let items = [Item::new(puzzle, &Solver::new())];
    let pdf = Layout::new().title("Monday").answers(true).pdf(&items)?;
    assert!(pdf.starts_with(b"%PDF"));
    Ok(())
}

#[test]
fn print_layout() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::Shape;
    use ninefold_print::{Item, Layout};

    let layout = Layout::new().paper("letter".parse()?).per_page(4);
    assert_eq!(layout.page_count(&vec![Item::blank(Shape::CLASSIC); 6])?, 2);
    Ok(())
}

#[test]
fn readme() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Puzzle, Status};

    let text = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let answer = text.parse::<Puzzle>()?.solve();
    assert_eq!(answer.status(), Status::Unique);
    assert!(answer.solution().unwrap().to_string().starts_with("812753649"));
    Ok(())
}

#[test]
fn board_puzzle() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Cell, Puzzle, Rule, Shape};

    let line = |row| Vec::from_iter((0..4).map(|column| Cell::new(row, column)));
    let puzzle = Puzzle::blank(Shape::new(4)?)
        .with_rule(Rule::Thermometer(line(0)))?
        .with_rule(Rule::Cage { cells: line(2)[..2].to_vec(), sum: Some(7) })?
        .with_rule(Rule::AntiKnight)?;
    assert_eq!(puzzle.solve().solution().unwrap().to_string(), "1234432134122143");
    Ok(())
}

#[test]
fn board_shape() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::Shape;
    assert_eq!(Shape::new(12)?.boxes(), Some((3, 4)));
    assert_eq!(Shape::new(7)?.boxes(), None);
    Ok(())
}

#[test]
fn check_candidates() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Puzzle, Solver};

    let puzzle: Puzzle = "12..34..21..43..".parse()?;
    let candidates = Solver::new().true_candidates(&puzzle)?;
    assert_eq!(format!("{:?}", &candidates[..3]), "[{1}, {2}, {3, 4}]");
    Ok(())
}

#[test]
fn check_repairs() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::Solver;

    let copied =
        "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";
    let repairs = Solver::new().repairs(&copied.parse()?)?;
    assert!(repairs.iter().any(|repair| repair.edits()[0].cell.to_string() == "r6c3"));
    Ok(())
}

#[test]
fn generate() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Level, Shape, Solver, Wish};

    let wish = Wish::new(Shape::CLASSIC).level(Level::Hard);
    for puzzle in Solver::new().generate(&wish, 7)?.take(3) {
        assert_eq!(Solver::new().rate(&puzzle)?.level(), Level::Hard);
    }
    Ok(())
}

#[test]
fn logic_hint_1() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Depth, Markings, Puzzle, Solver};

    let puzzle: Puzzle = "1....2.44......3".parse()?;
    let hint = Solver::new().hint(&puzzle, &Markings::new(puzzle.shape()))?;
    assert_eq!(hint.text(Depth::Technique), "Hidden single: look at box 1.");
    Ok(())
}

#[test]
fn logic_hint_2() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Solver, Step, Technique};

    let text = ".9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45";
    let steps = Solver::new().explain(&text.parse()?)?;
    assert_eq!(steps.iter().map(Step::technique).max(), Some(Technique::XyWing));
    Ok(())
}

#[test]
fn rate() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Level, Puzzle, Solver};

    let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    let difficulty = Solver::new().rate(&text.parse::<Puzzle>()?)?;
    assert_eq!((difficulty.rating(), difficulty.level()), (Some(1.2), Level::Easy));
    Ok(())
}

#[test]
fn solve_1() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Puzzle, Shape, Solver};

    let blank = Puzzle::blank(Shape::new(4)?);
    assert_eq!(Solver::new().limit(u64::MAX).solve(&blank).count(), 288);
    Ok(())
}

#[test]
fn solve_2() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Puzzle, Shape, Solver, Status};
    use std::time::{Duration, Instant};

    let deadline = Instant::now() + Duration::from_millis(10);
    let solver = Solver::new().limit(u64::MAX).stop_when(|_| Instant::now() > deadline);
    assert_eq!(solver.solve(&Puzzle::blank(Shape::CLASSIC)).status(), Status::Stopped);
    Ok(())
}

#[test]
fn solve_3() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Puzzle, Solver, Status};

    let puzzles: [Puzzle; 2] = ["...3.4....2.2...".parse()?, "11..............".parse()?];
    let answers = Solver::new().solve_batch(&puzzles);
    assert_eq!([answers[0].status(), answers[1].status()], [Status::Unique, Status::NoSolution]);
    Ok(())
}

#[test]
fn solve_4() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Puzzle, Shape};

    assert_eq!(Puzzle::blank(Shape::CLASSIC).solutions().take(3).count(), 3);
    Ok(())
}

#[test]
fn solve_split() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Puzzle, Shape, Solver};

    let parts = Puzzle::blank(Shape::new(4)?).split(10);
    let answers = Solver::new().limit(u64::MAX).solve_batch(&parts);
    assert_eq!(answers.iter().map(|answer| answer.count()).sum::<u64>(), 288);
    Ok(())
}

#[test]
fn solve_textbook_iterative() -> Result<(), Box<dyn std::error::Error>> {
    use ninefold::{Backtracker, Event, Order, Puzzle};

    let puzzle: Puzzle = "...3 .4.. ..2. 2...".parse()?;
    for event in Backtracker::new(&puzzle, Order::First) {
        match event {
            Event::Place { cell, digit, .. } => println!("try {digit} in {cell}"),
            Event::TakeBack { cell, digit, .. } => println!("take {digit} back from {cell}"),
            Event::Solved(solution) => println!("{solution}"),
            _ => {}
        }
    }
    Ok(())
}
