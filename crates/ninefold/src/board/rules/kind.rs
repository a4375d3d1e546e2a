//! The kinds of rule. Tests in each crate go through all of them, so none can be forgotten.

use super::Rule;

/// Defines [`RuleKind`] and [`Rule::kind`]. Leaving out a variant of [`Rule`] is a compile error.
macro_rules! kinds {
    ($($kind:ident => $id:literal,)+) => {
        /// A [`Rule`] without its cells and numbers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum RuleKind {
            $(#[doc = concat!("[`Rule::", stringify!($kind), "`]")] $kind,)+
        }

        crate::ids!(RuleKind { $($kind => $id),+ });

        impl Rule {
            /// Which variant it is.
            pub fn kind(&self) -> RuleKind {
                match self {
                    $(Rule::$kind { .. } => RuleKind::$kind,)+
                }
            }
        }
    };
}

kinds! {
    Cage => "cage",
    Sum => "sum",
    Thermometer => "thermometer",
    Arrow => "arrow",
    Difference => "difference",
    Ratio => "ratio",
    NegativeDifference => "negative-difference",
    NegativeRatio => "negative-ratio",
    NonConsecutive => "non-consecutive",
    X => "x",
    V => "v",
    NegativeXv => "negative-xv",
    AntiKnight => "anti-knight",
    AntiKing => "anti-king",
    Whisper => "whisper",
    Renban => "renban",
    Diagonal => "diagonal",
    Jigsaw => "jigsaw",
    ExtraRegion => "extra-region",
    DisjointGroups => "disjoint-groups",
    Odd => "odd",
    Even => "even",
    LittleKiller => "little-killer",
    Palindrome => "palindrome",
    Quadruple => "quadruple",
    RegionSum => "region-sum",
    Sandwich => "sandwich",
    Between => "between",
    Minimum => "minimum",
    Maximum => "maximum",
    GreaterThan => "greater-than",
    SlowThermometer => "slow-thermometer",
    Skyscraper => "skyscraper",
    XSum => "x-sum",
    NumberedRoom => "numbered-room",
    Clones => "clones",
    SameDigits => "same-digits",
    RowIndex => "row-index",
    ColumnIndex => "column-index",
    BoxIndex => "box-index",
    Entropic => "entropic",
    Modular => "modular",
    Zipper => "zipper",
    Lockout => "lockout",
    DoubleArrow => "double-arrow",
    Nabner => "nabner",
    SumLine => "sum-line",
    Lunchbox => "lunchbox",
    CountingCircles => "counting-circles",
    Pairs => "pairs",
    AllPairs => "all-pairs",
    Automaton => "automaton",

}
