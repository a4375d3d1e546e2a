//! Checks that the wished variant exists in the grid, and can have the rest of the wish.

use crate::generate::variant::jigsaw;
use crate::{Variant, Wish};

const LARGEST_SIDE: usize = 16;
/// Above this side, a minimal thermo, kropki or anti-knight can take too long to prove unique.
const LARGEST_MINIMAL_SIDE: usize = 12;

pub fn check(wish: &Wish) -> Result<(), String> {
    let Some(variant) = wish.variant else { return Ok(()) };
    let (shape, name) = (wish.shape, variant.id());
    refuse_if!(
        shape.side() > LARGEST_SIDE,
        "variants are generated up to {LARGEST_SIDE}x{LARGEST_SIDE}"
    );
    refuse_if!(
        variant == Variant::Jigsaw && jigsaw::needs_a_grid_first(shape) && shape.boxes().is_none(),
        "above 9x9, a jigsaw is grown from boxes, and this grid has none"
    );
    refuse_if!(
        variant == Variant::Windoku && shape.windows().is_empty(),
        "a windoku's windows are the size of a box, and this grid has no boxes"
    );
    refuse_if!(
        variant == Variant::Killer && (wish.clues.is_some() || wish.is_minimal),
        "a killer has no givens to count or to spare"
    );
    refuse_if!(
        matches!(variant, Variant::Thermo | Variant::Kropki | Variant::AntiKnight)
            && wish.is_minimal
            && shape.side() > LARGEST_MINIMAL_SIDE,
        "minimal {name} puzzles are generated up to {LARGEST_MINIMAL_SIDE}x{LARGEST_MINIMAL_SIDE}, \
         since larger ones take too long to prove unique"
    );
    Ok(())
}
