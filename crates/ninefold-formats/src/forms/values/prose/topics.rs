//! The English in which setters describe each kind of rule.

use ninefold::{Puzzle, Rule, RuleKind};

use super::words::{APPEARANCE_WORDS, has};

pub struct Topic {
    /// The names of the rule, separated by spaces.
    pub names: &'static str,
    /// The other words of its descriptions, apart from those common to all rules.
    words: &'static str,
    presence: Presence,
}

enum Presence {
    /// The puzzle has a rule of one of these kinds.
    Rule(&'static [RuleKind]),
    Puzzle(fn(&Puzzle) -> bool),
}

const fn topic(names: &'static str, words: &'static str, kinds: &'static [RuleKind]) -> Topic {
    Topic { names, words, presence: Presence::Rule(kinds) }
}

impl Topic {
    pub fn is_in(&self, puzzle: &Puzzle) -> bool {
        match self.presence {
            Presence::Rule(kinds) => puzzle.rules().iter().any(|rule| kinds.contains(&rule.kind())),
            Presence::Puzzle(is_in) => is_in(puzzle),
        }
    }

    pub fn has(&self, word: &str) -> bool {
        let is_drawn = !self.names.is_empty();
        has(self.names, word) || has(self.words, word) || is_drawn && has(APPEARANCE_WORDS, word)
    }

    /// The numbers that a true description may have.
    pub fn numbers(&self, puzzle: &Puzzle) -> Vec<u8> {
        let Presence::Rule(kinds) = self.presence else { return Vec::new() };
        let numbers = |rule: &Rule| match *rule {
            Rule::Whisper { gap, .. } | Rule::Lockout { gap, .. } => vec![gap],
            Rule::Entropic(_) => vec![3],
            Rule::Modular { modulus, .. } => vec![modulus],
            Rule::NegativeRatio => vec![1, 2],
            Rule::Difference { difference, .. } => vec![difference],
            Rule::Ratio { ratio, .. } => vec![1, ratio],
            Rule::X(_) | Rule::V(_) | Rule::NegativeXv => vec![5, 10],
            Rule::Sandwich { .. } => vec![1, puzzle.shape().side() as u8],
            Rule::Quadruple { .. } => vec![4],
            _ => Vec::new(),
        };
        puzzle
            .rules()
            .iter()
            .filter(|rule| kinds.contains(&rule.kind()))
            .flat_map(numbers)
            .collect()
    }
}

pub const TOPICS: &[Topic] = {
    use RuleKind::*;
    &[
        Topic {
            names: "",
            words: "all already block box boxe column empty fill once put region row some norepeat",
            presence: Presence::Puzzle(|_| true),
        },
        Topic {
            names: "pencilmark sukaku",
            words: "candidate circle even mark odd only pencil shaded square",
            presence: Presence::Puzzle(Puzzle::has_restrictions),
        },
        Topic {
            names: "x diagonal",
            words: "all along both either main once two norepeat",
            presence: Presence::Puzzle(|puzzle| {
                puzzle.rules().iter().filter(|it| it.kind() == Diagonal).count() > 1
            }),
        },
        topic(
            "diagonal",
            "all along falling line main negative once positive rising norepeat",
            &[Diagonal],
        ),
        topic(
            "killer cage",
            "add corner dashed dotted inside left printed small sum top total norepeat up upper",
            &[Cage],
        ),
        topic(
            "thermo thermometer",
            "along beginning bulb end increase increasing line round start starting strictly tip",
            &[Thermometer],
        ),
        topic(
            "inequality greater than",
            "between higher larger lower one point sign smaller two",
            &[Thermometer, GreaterThan],
        ),
        topic(
            "arrow",
            "add along attached body bulb circle circled connected constitute line mayrepeat pill \
             shaft sum total up",
            &[Arrow],
        ),
        topic(
            "kropki white dot",
            "adjacent between connect connected consecutive differ difference existing joined \
             notall separated two",
            &[Difference],
        ),
        topic(
            "kropki black dot",
            "adjacent between connect connected double existing joined notall one ratio \
             separated two",
            &[Ratio],
        ),
        topic(
            "kropki dot negative",
            "all black possible white",
            &[NegativeDifference, NegativeRatio],
        ),
        topic(
            "non consecutive nonconsecutive",
            "adjacent cannot may neighbouring neighboring not orthogonally",
            &[NonConsecutive],
        ),
        topic(
            "x v xv",
            "add adjacent between connected joined notall respectively separated seperated sum \
             symbol then total two up",
            &[X, V],
        ),
        topic("x v xv negative", "all possible", &[NegativeXv]),
        topic(
            "anti knight antiknight",
            "apart away chess differ different equal identical move separated single norepeat",
            &[AntiKnight],
        ),
        topic(
            "anti king antiking",
            "apart away chess diagonally differ different equal identical move separated single \
             norepeat",
            &[AntiKing],
        ),
        topic(
            "german dutch whisper",
            "absolute adjacent along between connected differ difference differing either five \
             least line mayrepeat more neighbouring neighboring pair stripe successive two",
            &[Whisper],
        ),
        topic(
            "renban",
            "along appearing arranged but consecutive form indeterminate line order sequence \
             set such norepeat",
            &[Renban],
        ),
        topic(
            "palindrome",
            "along backward both direction end form forward line palindromic read same such way",
            &[Palindrome],
        ),
        topic(
            "region sum line",
            "all along box boxe create different divide enter equal multiple particular passe \
             same segment sumline through total",
            &[RegionSum],
        ),
        topic(
            "between line",
            "along attached circle end exclusive filled lie strictly two",
            &[Between],
        ),
        topic(
            "little killer sum",
            "add along arrow both diagonal give mayrepeat next outside point pointed total up",
            &[LittleKiller],
        ),
        topic(
            "sandwich",
            "all between column exclusive give located outside row sandwiched sum themselve \
             total",
            &[Sandwich],
        ),
        topic(
            "quadruple quad",
            "around circle circled four least many meet more once one present somewhere \
             surrounding than then time touching white",
            &[Quadruple],
        ),
        topic(
            "disjoint group set",
            "box boxe multiple position region relative respective same norepeat",
            &[DisjointGroups],
        ),
        topic(
            "jigsaw irregular region",
            "all bold column empty irregularly outlined row shaped norepeat",
            &[Jigsaw],
        ),
        topic("windoku extra region", "all among area cage once shaded norepeat", &[ExtraRegion]),
        topic(
            "fortress min max minimum maximum",
            "adjacent all around arrow bordering neighbor neighbour symbol facing greater \
             higher horizontally inward larger less lower orthogonally outward pointing shaded \
             smaller square than unshaded vertically white",
            &[Minimum, Maximum],
        ),
        topic(
            "slow thermo thermometer",
            "along away bulb end increase line move or same start stay tip",
            &[SlowThermometer],
        ),
        topic(
            "entropic entropy line",
            "adjacent along consecutive different group high length low mayrepeat medium middle \
             one rank run same sequential set successive three two norepeat lowmiddlehigh",
            &[Entropic],
        ),
        topic(
            "modular line",
            "adjacent along complete consecutive different group mayrepeat mod modulo one \
             remainder residue run sequential set successive three modulothree",
            &[Modular],
        ),
        topic(
            "zipper line",
            "add along away center central centre distance equal equidistant exact length \
             middle odd pair represent same some sum total two up",
            &[Zipper],
        ),
        topic(
            "lockout line",
            "all along between connect connected connecting defined diamond differ difference \
             directly end endpoint fall least lie more notbetween outside range segment strictly then two",
            &[Lockout],
        ),
        topic(
            "double arrow",
            "add along between both circle circled either end equal line same sum total two up",
            &[DoubleArrow],
        ),
        topic(
            "nabner line",
            "along anywhere gold notconsecutive position regardless two norepeat",
            &[Nabner],
        ),
        topic(
            "x sum xsum",
            "column counting direction edge first give nearest outside row seen side total",
            &[XSum],
        ),
        topic(
            "skyscraper",
            "behind block building column direction give height hide how looking many one \
             outside represent row seen shorter side smaller taller view visible",
            &[Skyscraper],
        ),
        topic("numbered room", "column direction first n nth outside row side", &[NumberedRoom]),
        topic(
            "clone",
            "all area arrangement exact identical other position region relative same shaded",
            &[Clones],
        ),
        topic(
            "index indexer indexing",
            "box column position row shaded x y",
            &[RowIndex, ColumnIndex, BoxIndex],
        ),
        topic("odd", "circle filled opaque shaded", &[Odd]),
        topic("even", "filled opaque shaded square", &[Even]),
    ]
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rule_table::RULES;

    /// ISS text has no prose, so a rule that only it holds needs no topic.
    #[test]
    fn every_rule_that_can_come_with_prose_has_a_topic() {
        for row in RULES.iter().filter(|row| row.fpuzzles.is_some() || row.sudokumaker.is_some()) {
            let is_about_it = |it: &Topic| matches!(it.presence, Presence::Rule(kinds) if kinds.contains(&row.kind));
            assert!(TOPICS.iter().any(is_about_it), "{:?}", row.kind);
        }
    }
}
