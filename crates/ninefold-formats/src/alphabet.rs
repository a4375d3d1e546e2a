//! How a grid's digits are spelled.

use std::str::FromStr;

use ninefold::words::joined;
use ninefold::{Digit, DigitSet, Shape};

use crate::cause::{BadSetting, Cause, Setting, Unreadable};

/// How the digits of a grid above 9x9 are spelled. Up to 9x9 they are always 1 to 9.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alphabet {
    /// Numbers from 1, with spaces between them.
    #[default]
    Numbers,
    /// 0 to 9 and then letters: 0-F in a 16x16.
    FromZero {
        /// Whether the letters are in lower case.
        lower: bool,
    },
    /// 1 to 9 and then letters: 1-G in a 16x16.
    FromOne {
        /// Whether the letters are in lower case.
        lower: bool,
    },
    /// Letters alone: A-P in a 16x16.
    Letters {
        /// Whether they are in lower case.
        lower: bool,
    },
}

const SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

impl Alphabet {
    /// The digit as this alphabet spells it.
    pub fn spell(self, digit: Digit) -> String {
        self.symbol(digit.get())
            .map_or_else(|| digit.to_string(), |symbol| char::from(symbol).into())
    }

    /// The digit for a sentence, in which a small letter would pass for a word.
    pub fn spell_in_capitals(self, digit: Digit) -> String {
        self.spell(digit).to_uppercase()
    }

    /// The digits as one word: `138`, or `1/3/12` in a grid where a digit may have two figures.
    pub fn spell_set(self, digits: DigitSet, shape: Shape) -> String {
        let separator = if self.width(shape) > 1 { "/" } else { "" };
        joined(digits.iter().map(|digit| self.spell(digit)), separator)
    }

    /// How many characters the grid's highest digit takes.
    pub fn width(self, shape: Shape) -> usize {
        if shape.side() > 9 && self == Alphabet::Numbers { 2 } else { 1 }
    }

    /// The character for a value from 1, if the alphabet has one.
    pub(crate) fn symbol(self, value: u8) -> Option<u8> {
        let symbol = *self.symbols().get(usize::from(value).checked_sub(1)?)?;
        Some(if self.is_lower() { symbol.to_ascii_lowercase() } else { symbol })
    }

    /// The value of one cell's text, in either case.
    pub(crate) fn value(self, text: &str) -> Option<u8> {
        match (self, text.as_bytes()) {
            (Alphabet::Numbers, [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9']) => {
                text.parse().ok().filter(|&value| value > 0)
            }
            (_, [symbol]) => {
                let index =
                    self.symbols().iter().position(|known| known.eq_ignore_ascii_case(symbol))?;
                Some(index as u8 + 1)
            }
            _ => None,
        }
    }

    /// Whether there is a spelling for every digit of this side.
    pub fn reaches(self, side: usize) -> bool {
        self == Alphabet::Numbers || side <= self.symbols().len()
    }

    /// This alphabet if a grid with these values, written in it, would be read back the same, and
    /// otherwise numbers. A 16x16 in 0-F that has no `0` could pass for one in 1-G.
    #[inline]
    #[must_use]
    pub fn or_numbers_for(self, values: &[u8]) -> Alphabet {
        if self == Alphabet::Numbers || self.is_shown_by(values) { self } else { Alphabet::Numbers }
    }

    fn is_shown_by(self, values: &[u8]) -> bool {
        let texts = Vec::from_iter(
            values.iter().map(|&it| Digit::new(it).map_or(".".into(), |it| self.spell(it))),
        );
        let cells = Vec::from_iter(texts.iter().map(String::as_str));
        Alphabet::of(&cells, values.len().isqrt(), None)
            .is_ok_and(|shown| shown.symbols() == self.symbols())
    }

    /// The alphabet that these cells are written in. `earlier` is that of the input's last puzzle.
    pub(crate) fn of(
        cells: &[&str],
        side: usize,
        earlier: Option<Alphabet>,
    ) -> Result<Alphabet, Unreadable> {
        let is_blank_x = |symbol: &u8| symbol.eq_ignore_ascii_case(&b'x') && side < 24;
        let singles = cells.iter().filter(|cell| cell.len() == 1).map(|cell| cell.as_bytes()[0]);
        let symbols: Vec<u8> = singles
            .filter(|symbol| symbol.is_ascii_alphanumeric() && !is_blank_x(symbol))
            .collect();
        let count = |test: fn(&u8) -> bool| symbols.iter().filter(|symbol| test(symbol)).count();
        let (letters, zeros) = (count(u8::is_ascii_alphabetic), count(|&symbol| symbol == b'0'));
        let numbers = cells
            .iter()
            .filter(|cell| cell.len() > 1 && cell.starts_with(|c: char| c.is_ascii_digit()))
            .count();
        let has_other_blanks = symbols.len() + numbers < cells.len();
        // A 10x10 may be written in 0 to 9. Its zeros are then digits, and at most one in each row.
        let has_zero_as_digit =
            numbers == 0 && zeros > 0 && (has_other_blanks || side == 10 && zeros == side);
        if letters <= numbers && !has_zero_as_digit {
            return Ok(earlier.filter(|_| numbers == 0).unwrap_or_default());
        }

        let lower = 2 * count(u8::is_ascii_lowercase) > letters;
        let (from_zero, from_one) = (Alphabet::FromZero { lower }, Alphabet::FromOne { lower });
        let has_last = from_one.symbol(side as u8).is_some_and(|last| symbols.contains(&last));
        let digits = symbols.len() - letters - zeros;
        // A stray digit among many letters is a typing error, not a sign of another alphabet.
        if digits * 10 < letters && (Alphabet::Letters { lower }).reaches(side) {
            Ok(Alphabet::Letters { lower })
        } else if !from_one.reaches(side)
            || zeros > 0 && (has_other_blanks || zeros == side && !has_last)
        {
            Ok(from_zero)
        } else if has_last || zeros > 0 {
            Ok(from_one)
        } else {
            earlier.filter(|earlier| [from_zero, from_one].contains(earlier)).ok_or_else(|| {
                let [zero, one] = [from_zero, from_one].map(|alphabet| alphabet.range(side));
                Unreadable::of(Cause::Ambiguous, format!("the digits could be {zero} or {one}"))
                    .settled_by(Setting::Alphabet)
            })
        }
    }

    /// Such as `0-F`.
    pub(crate) fn range(self, side: usize) -> String {
        let [first, last] = [1, side as u8]
            .map(|value| Digit::new(value).map(|digit| self.spell(digit)).unwrap_or_default());
        format!("{first}-{last}")
    }

    fn symbols(self) -> &'static [u8] {
        match self {
            Alphabet::Numbers => &[],
            Alphabet::FromZero { .. } => SYMBOLS,
            Alphabet::FromOne { .. } => &SYMBOLS[1..],
            Alphabet::Letters { .. } => &SYMBOLS[10..],
        }
    }

    fn is_lower(self) -> bool {
        use Alphabet::{FromOne, FromZero, Letters};
        matches!(self, FromZero { lower: true } | FromOne { lower: true } | Letters { lower: true })
    }
}

/// From `numbers`, or a range such as `0-F`, `1-G` or `a-p`. The range's first symbol names the
/// alphabet, and its last one the case.
impl FromStr for Alphabet {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Alphabet, BadSetting> {
        match text.as_bytes() {
            b"numbers" => Ok(Alphabet::Numbers),
            [b'0', b'-', last] => Ok(Alphabet::FromZero { lower: last.is_ascii_lowercase() }),
            [b'1', b'-', last] => Ok(Alphabet::FromOne { lower: last.is_ascii_lowercase() }),
            [b'A' | b'a', b'-', last] => Ok(Alphabet::Letters { lower: last.is_ascii_lowercase() }),
            _ => Err(BadSetting("expected numbers, or a range such as 0-F, 1-G or A-P".into())),
        }
    }
}
