#![allow(dead_code, missing_docs)]
mod scale;
pub fn tmp_rate(p: &crate::Puzzle) -> (u8, u8, u8, Vec<u8>) {
    let s = scale::score(crate::logic::position::Position::new(p), &mut |_| false);
    (s.rating, s.pearl.unwrap_or(0), s.diamond.unwrap_or(0), s.hard_steps)
}
