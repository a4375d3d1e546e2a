use ninefold::{Backtracker, Engine, Event, Order, Solver};

use crate::{INKALA, puzzle};

fn moves(text: &str, order: Order) -> Vec<String> {
    let word = |event| match event {
        Event::Place { cell, digit, .. } => format!("{cell}={digit}"),
        Event::TakeBack { cell, digit, .. } => format!("{cell}-{digit}"),
        Event::Solved(_) => "solved".to_owned(),
        _ => "exhausted".to_owned(),
    };
    Backtracker::new(&puzzle(text), order).map(word).collect()
}

#[test]
fn inkalas_puzzle_takes_the_known_number_of_moves() {
    for engine in [Engine::Recursive(Order::First), Engine::Iterative(Order::First)] {
        let stats = Solver::new().engine(engine).limit(1).solve(&puzzle(INKALA)).stats();
        assert_eq!((stats.placements, stats.backtracks), (49_558, 49_498));
    }
}

#[test]
fn digits_are_tried_in_ascending_order_and_taken_back_newest_first() {
    let expected = "r1c1=1 r1c2=2 r3c1=2 r3c2=1 solved r3c2-1 r3c1-2 r1c2-2 r1c1-1 \
                    r1c1=2 r1c2=1 r3c1=1 r3c2=2 solved r3c2-2 r3c1-1 r1c2-1 r1c1-2 exhausted";
    assert_eq!(moves("..34 3412 ..43 4321", Order::First).join(" "), expected);
}

#[test]
fn fewest_goes_to_the_narrowest_blank() {
    assert_eq!(moves("..34 3412 ..43 432.", Order::Fewest)[0], "r4c4=1");
}

#[test]
fn a_full_grid_and_a_clash_need_no_move() {
    assert_eq!(moves("1234 3412 2143 4321", Order::First), ["solved", "exhausted"]);
    assert_eq!(moves("11.. .... .... ....", Order::First), ["exhausted"]);
}

#[test]
fn a_dead_end_is_the_blank_with_no_digit_left() {
    let mut search = Backtracker::new(&puzzle("..34 .2.. .... ...."), Order::First);
    let mut next = || (search.next(), search.dead_end().map(|cell| cell.to_string()));
    assert!(matches!(next(), (Some(Event::Place { .. }), None)));
    assert!(matches!(next(), (Some(Event::TakeBack { .. }), Some(cell)) if cell == "r1c2"));
    assert!(matches!(next(), (Some(Event::Exhausted), Some(cell)) if cell == "r1c1"));
}
