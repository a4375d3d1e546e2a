//! The names of the ISS items that are read.

/// The items without arguments.
const FLAGS: &str =
    "AntiKnight AntiKing AntiConsecutive StrictKropki StrictXV DisjointSets Windoku NoBoxes";
const OTHER_ITEMS: &str = "Shape Jigsaw Given Cage Sum Thermo Arrow PillArrow WhiteDot BlackDot X V \
                           GreaterThan AllDifferent Palindrome Between Renban RegionSumLine \
                           Whisper Quad Diagonal LittleKiller Sandwich";

/// The right spelling of an item without arguments, from its name in any case of letters.
pub fn flag(name: &str) -> Option<&'static str> {
    spelling(FLAGS, name)
}

/// The same for any item.
pub fn item(name: &str) -> Option<&'static str> {
    flag(name).or(spelling(OTHER_ITEMS, name))
}

fn spelling(names: &'static str, name: &str) -> Option<&'static str> {
    names.split(' ').find(|known| known.eq_ignore_ascii_case(name))
}
