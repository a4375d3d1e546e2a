//! The library, through its public surface.

mod agreement;
mod automata;
mod board;
mod checking;
mod corpus;
mod generating;
mod generating_variants;
mod hints;
mod naive;
mod random_rules;
mod rating;
mod replay;
mod rule_proofs;
mod rules;
#[cfg(feature = "serde")]
mod serialized;
mod setting;
mod solving;
mod symmetry;
mod teaching;
mod teaching_rules;
mod textbook;
mod variant_puzzles;
mod variants;

use ninefold::{Engine, Order, Puzzle};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const INKALA_SOLVED: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

const ENGINES: [Engine; 5] = [
    Engine::Auto,
    Engine::Recursive(Order::First),
    Engine::Recursive(Order::Fewest),
    Engine::Iterative(Order::First),
    Engine::Iterative(Order::Fewest),
];

fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}
