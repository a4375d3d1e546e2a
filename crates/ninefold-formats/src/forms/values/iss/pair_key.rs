//! The key of a `.Pair` item: a bit for each pair of digits, in the order (1, 1), (1, 2) and so on.
//! Each character holds six bits, the lowest first, and zeros at the end are left out.

use std::sync::LazyLock;

use data_encoding::{BASE64URL_NOPAD, BitOrder, Encoding, Specification};
use ninefold::{Relation, Shape};

use crate::Unreadable;
use crate::forms::values::fault::fail;

static LOWEST_BIT_FIRST: LazyLock<Encoding> = LazyLock::new(|| {
    let bit_order = BitOrder::LeastSignificantFirst;
    let specification = Specification { bit_order, ..BASE64URL_NOPAD.specification() };
    specification.encoding().expect("the order of bits leaves base64 valid")
});

pub fn read(key: &str, shape: Shape) -> Result<Relation, Unreadable> {
    let padded = format!("{key}{}", "A".repeat(key.len().next_multiple_of(4) - key.len()));
    let Ok(bytes) = LOWEST_BIT_FIRST.decode(padded.as_bytes()) else {
        return fail("its table of pairs is damaged");
    };
    let has = |bit: usize| bytes.get(bit / 8).is_some_and(|byte| byte >> (bit % 8) & 1 == 1);
    if (shape.cell_count()..8 * bytes.len()).any(has) {
        return fail("its table of pairs is for a larger grid");
    }
    Ok(Relation::new(shape, |a, b| has((a as usize - 1) * shape.side() + b as usize - 1)))
}

/// ISS takes only a symmetric table for `.PairX`, so `in_both_orders` drops the one-way pairs.
pub fn write(relation: &Relation, shape: Shape, in_both_orders: bool) -> String {
    let digits = shape.digits().iter();
    let pairs = digits.clone().flat_map(|a| digits.clone().map(move |b| (a, b)));
    let mut bytes = vec![0; shape.cell_count().div_ceil(8)];
    for (bit, (a, b)) in pairs.enumerate() {
        let is_allowed = relation.allows(a, b) && (!in_both_orders || relation.allows(b, a));
        bytes[bit / 8] |= u8::from(is_allowed) << (bit % 8);
    }
    LOWEST_BIT_FIRST.encode(&bytes).trim_end_matches('A').to_owned()
}
