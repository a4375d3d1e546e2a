//! From a grid's 81 digits to its packed words, and back, with a few byte shuffles.
//!
//! A band's 27 cells fit in one vector of 32 bytes, and no two of those cells share a word. So both
//! ways work on a band at a time, with its cells in the order of their words.

use fearless_simd::{Bytes, Simd, SimdBase, SimdInt, SimdNarrow, u8x16, u8x32, u16x16, u32x8};

use super::fields::{FIELD, FIELD_BITS, ONES};
use super::packed::{CELLS, PackedGrid, WORDS};

/// Where each band's vector starts in the grid. The last starts early, so as to end with the grid.
const STARTS: [usize; 3] = [0, 27, 81 - 32];

/// For each band, the shuffle that puts its cells in the order of the words, and the one that puts
/// them back in reading order.
const SHUFFLES: [[[u8; 32]; 3]; 2] = {
    let (mut to_words, mut to_cells, mut nth) = ([[0; 32]; 3], [[0; 32]; 3], 0);
    while nth < 81 {
        let (word, band) = (nth / 3, nth % 3);
        to_words[band][word] = (CELLS[word][band] - STARTS[band]) as u8;
        to_cells[band][CELLS[word][band] % 27] = word as u8;
        nth += 1;
    }
    [to_words, to_cells]
};
const TO_WORDS: [[u8; 32]; 3] = SHUFFLES[0];
const TO_CELLS: [[u8; 32]; 3] = SHUFFLES[1];

/// For each value of a given, one byte of the word that has only that given's field, in this band.
const fn byte_table(band: u32, byte: usize) -> [u8; 16] {
    let (mut table, mut value) = ([0; 16], 0);
    while value <= 9 {
        let field = if value == 0 { FIELD } else { 1 << (value - 1) };
        table[value] = (field << (band * FIELD_BITS)).to_le_bytes()[byte];
        value += 1;
    }
    table
}

/// The candidates of a puzzle with these givens, and 0 for a blank.
#[inline(always)]
pub fn pack<S: Simd>(simd: S, givens: &[u8; 81]) -> PackedGrid {
    let [low, middle, high] =
        [band_of(simd, givens, 0), band_of(simd, givens, 1), band_of(simd, givens, 2)];
    // Each field lies across two of its word's four bytes.
    let byte_0 = look_up(low, const { byte_table(0, 0) });
    let byte_1 =
        look_up(low, const { byte_table(0, 1) }) | look_up(middle, const { byte_table(1, 1) });
    let byte_2 =
        look_up(middle, const { byte_table(1, 2) }) | look_up(high, const { byte_table(2, 2) });
    let byte_3 = look_up(high, const { byte_table(2, 3) });

    let (low_halves, high_halves) = (byte_0.interleave(byte_1), byte_2.interleave(byte_3));
    let mut words = [0; 32];
    let (first, last) = words.split_at_mut(16);
    join_halves(low_halves.0, high_halves.0, first);
    join_halves(low_halves.1, high_halves.1, last);
    let mut grid = PackedGrid([0; WORDS]);
    grid.0.copy_from_slice(&words[..WORDS]);
    grid
}

#[inline(always)]
fn band_of<S: Simd>(simd: S, givens: &[u8; 81], band: usize) -> u8x32<S> {
    u8x32::from_slice(simd, &givens[STARTS[band]..][..32]).swizzle_dyn(TO_WORDS[band])
}

#[inline(always)]
fn look_up<S: Simd>(values: u8x32<S>, table: [u8; 16]) -> u8x32<S> {
    u8x32::block_splat(u8x16::from_slice(values.simd, &table)).swizzle_dyn_within_blocks(values)
}

/// Makes 16 words of their low and high 16 bits.
#[inline(always)]
fn join_halves<S: Simd>(low: u8x32<S>, high: u8x32<S>, words: &mut [u32]) {
    let (first, last) = low.bitcast::<u16x16<S>>().interleave(high.bitcast::<u16x16<S>>());
    first.bitcast::<u32x8<S>>().store_slice(&mut words[..8]);
    last.bitcast::<u32x8<S>>().store_slice(&mut words[8..]);
}

/// Writes the digits in reading order, once every cell has one candidate. `word` fetches a word.
#[inline(always)]
pub fn unpack<S: Simd>(simd: S, word: impl Fn(usize) -> u32, values: &mut [u8; 81]) {
    // One less than the bit of the digit `n` is `n - 1` ones, which fit in a byte.
    let mut ones = [u32x8::splat(simd, 0); 4];
    for (nth, ones) in ones.iter_mut().enumerate() {
        let words = u32x8::from_fn(
            simd,
            #[inline(always)]
            |at| word((8 * nth + at).min(WORDS - 1)),
        );
        *ones = words - ONES;
    }
    for band in 0..3 {
        let shift = band as u32 * FIELD_BITS;
        let first = (ones[0] >> shift & 0xff).relaxed_narrow(ones[1] >> shift & 0xff);
        let last = (ones[2] >> shift & 0xff).relaxed_narrow(ones[3] >> shift & 0xff);
        let digits = (first.relaxed_narrow(last).count_ones() + 1).swizzle_dyn(TO_CELLS[band]);
        values[27 * band..][..27].copy_from_slice(&digits.as_slice()[..27]);
    }
}
