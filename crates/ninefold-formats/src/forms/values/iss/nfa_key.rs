//! The key of an `.NFA` item: a stream of numbers, each with its highest bit first, in base64.
//!
//! | Bits | Number |
//! |---|---|
//! | 2 | The layout of a state: 0 for a list, and 1 for a mask |
//! | 4, 4 | The width `w` of a state's number, and the count of symbols, each less one |
//! | `w`, `w` | The count of starts, and of the other accepting states. They come first, in that order. |
//! | 1 for each start, the last first | Whether it accepts |
//! | 4, for lists | The width of a list's length |
//!
//! The states follow to the end. A list is its length, and a symbol and a next state for each move.
//! A mask has a bit for each symbol, and a next state for each bit that is set. Symbol 0 is the digit
//! 1, and the symbol after the last digit is a *break* between two segments of a line.

use data_encoding::BASE64URL_NOPAD;
use ninefold::{Automaton, Shape};

use crate::forms::values::fault::refuse;
use crate::{Cause, Unreadable};

const LIST: usize = 0;
const MASK: usize = 1;

/// An automaton as the key states it, with its moves at breaks.
#[derive(Default)]
pub struct Table {
    start_count: usize,
    /// For the first states, whether they accept. The rest do not.
    accepting: Vec<bool>,
    /// For each state, its moves as a symbol and the next state, sorted.
    moves: Vec<Vec<(usize, usize)>>,
}

impl Table {
    pub fn read(key: &str, shape: Shape) -> Result<Table, Unreadable> {
        // An automaton that accepts nothing has an empty key.
        if key.is_empty() {
            return Ok(Table::default());
        }
        let bytes =
            BASE64URL_NOPAD.decode(key.trim_end_matches('=').as_bytes()).unwrap_or_default();
        let table = Table::decode(Bits { bytes: &bytes, at: 0 });
        let table = table.ok_or_else(|| Unreadable::new("its automaton is damaged"))?;
        match table.moves.iter().flatten().any(|&(symbol, _)| symbol > shape.side()) {
            true => refuse(Cause::Damaged, "its automaton is for a larger grid"),
            false => Ok(table),
        }
    }

    fn decode(mut bits: Bits) -> Option<Table> {
        let (layout, width, symbols) = (bits.take(2)?, bits.take(4)? + 1, bits.take(4)? + 1);
        let (start_count, other_accepting) = (bits.take(width)?, bits.take(width)?);
        let mut accepting: Vec<bool> =
            (0..start_count).map(|_| Some(bits.take(1)? == 1)).collect::<Option<_>>()?;
        accepting.reverse();
        accepting.resize(start_count + other_accepting, true);
        let head_width = match layout {
            LIST => bits.take(4)?,
            MASK => symbols,
            _ => return None,
        };
        // Lists whose lengths take no bits are all empty.
        let mut moves = vec![Vec::new(); if head_width == 0 { accepting.len() } else { 0 }];
        while let Some(head) = bits.take(head_width).filter(|_| head_width > 0) {
            let of_state: Option<_> = if layout == LIST {
                (0..head)
                    .map(|_| Some((bits.take(width_of(symbols - 1))?, bits.take(width)?)))
                    .collect()
            } else {
                let present = (0..symbols).filter(|symbol| head >> symbol & 1 == 1);
                present.map(|symbol| Some((symbol, bits.take(width)?))).collect()
            };
            moves.push(of_state?);
        }
        moves.iter_mut().for_each(|moves: &mut Vec<_>| moves.sort_unstable());
        let is_whole = accepting.len() <= moves.len()
            && moves.iter().flatten().all(|&(_, to): &(usize, usize)| to < moves.len());
        is_whole.then_some(Table { start_count, accepting, moves })
    }

    /// A bound on the moves that [`automaton`](Table::automaton) looks at.
    pub fn size(&self, breaks: &[usize]) -> usize {
        self.moves.iter().map(Vec::len).sum::<usize>() * (breaks.len() + 1)
    }

    /// The automaton for a line with a break before the cell at each of these places, which ascend.
    /// Its states also count the cells, up to the last break.
    pub fn automaton(&self, shape: Shape, breaks: &[usize]) -> Result<Automaton, Unreadable> {
        if self.size(breaks) > Automaton::MAX_MOVES {
            return refuse(
                Cause::TooLarge,
                "the automaton is too large: the limit is 200,000 moves",
            );
        }
        let after = |state: usize, wanted: usize| {
            let moves = &self.moves[state];
            let from_wanted = &moves[moves.partition_point(|&(symbol, _)| symbol < wanted)..];
            from_wanted.iter().take_while(move |&&(symbol, _)| symbol == wanted).map(|it| it.1)
        };
        let last_counted = breaks.last().map_or(0, |last| last + 1);
        let next = |&(state, place): &(usize, usize), digit: u32| {
            let states = match breaks.contains(&place) {
                true => after(state, shape.side()).collect(),
                false => vec![state],
            };
            let states = states.into_iter().flat_map(move |it| after(it, digit as usize - 1));
            states.map(move |state| (state, last_counted.min(place + 1)))
        };
        let starts = (0..self.start_count).map(|state| (state, 0));
        let accepts = |&(state, _): &(usize, usize)| self.accepting.get(state) == Some(&true);
        Automaton::new(shape, starts, next, accepts)
            .or_else(|it| refuse(Cause::TooLarge, it.to_string()))
    }
}

/// The key, with each state as a list. `None` if a state has more moves than a list can hold.
pub fn write(automaton: &Automaton, shape: Shape) -> Option<String> {
    let (count, starts) = (automaton.state_count(), automaton.start_count());
    let (accepting, others): (Vec<_>, Vec<_>) =
        (starts..count).partition(|&it| automaton.is_accepting(it));
    let order = Vec::from_iter((0..starts).chain(accepting.iter().copied()).chain(others));
    let mut number_of = vec![0; count];
    order.iter().enumerate().for_each(|(number, &state)| number_of[state] = number);
    let longest = order.iter().map(|&state| automaton.moves(state).len()).max().unwrap_or(0);
    let (width, length_width, last_symbol) =
        (width_of(count).max(1), width_of(longest).max(1), shape.side() - 1);

    if length_width > 15 {
        return None;
    }

    let mut numbers = vec![
        (LIST, 2),
        (width - 1, 4),
        (last_symbol, 4),
        (starts, width),
        (accepting.len(), width),
    ];
    numbers.extend((0..starts).rev().map(|state| (automaton.is_accepting(state).into(), 1)));
    numbers.push((length_width, 4));
    for moves in order.iter().map(|&state| automaton.moves(state)) {
        numbers.push((moves.len(), length_width));
        for &(digit, to) in moves {
            numbers.extend([
                (usize::from(digit.get()) - 1, width_of(last_symbol)),
                (number_of[to], width),
            ]);
        }
    }
    let bits = |(number, width): (usize, usize)| {
        (0..width).rev().map(move |bit| (number >> bit & 1) as u8)
    };
    let byte =
        |bits: &[u8]| bits.iter().zip((0..8).rev()).map(|(bit, place)| bit << place).sum::<u8>();
    let bits = Vec::from_iter(numbers.into_iter().flat_map(bits));
    Some(BASE64URL_NOPAD.encode(&Vec::from_iter(bits.chunks(8).map(byte))))
}

/// The bits that this number needs.
fn width_of(number: usize) -> usize {
    (usize::BITS - number.leading_zeros()) as usize
}

struct Bits<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Bits<'_> {
    /// The next number, or `None` if too few bits are left.
    fn take(&mut self, width: usize) -> Option<usize> {
        let bit = |at: usize| Some(usize::from(self.bytes.get(at / 8)? >> (7 - at % 8) & 1));
        self.at += width;
        (self.at - width..self.at).try_fold(0, |number, at| Some(2 * number + bit(at)?))
    }
}
