//! A hint in words: what is wrong with the markings, or its first step.

use super::phrases::{capitalised, list, plural};
use super::{Depth, Spell};
use crate::{Candidate, Hint, House};

pub fn hint(hint: &Hint, depth: Depth, spell: Spell) -> String {
    let digits_in_cells = |candidates: &[Candidate]| {
        list(candidates.iter().map(|it| format!("the {} in {}", spell(it.digit), it.cell)), "and")
    };
    match (hint, depth) {
        (Hint::WrongEntries(wrong), Depth::Where) => {
            let subject = plural(wrong.len(), "An entry is", "Some entries are");
            format!("{subject} wrong: look at {}.", rows(wrong))
        }
        (Hint::WrongEntries(wrong), _) => {
            let verdict = plural(wrong.len(), "is wrong. Take it", "are wrong. Take them");
            format!("{} {verdict} out first.", capitalised(&digits_in_cells(wrong)))
        }
        (Hint::StruckCandidates(struck), _) => {
            let subject = plural(struck.len(), "A true candidate was", "Some true candidates were");
            let advice = match depth {
                Depth::Where => format!("look at {}", rows(struck)),
                Depth::Technique => {
                    format!("look at {}", list(struck.iter().map(|it| it.cell.to_string()), "and"))
                }
                Depth::Reason => format!("put back {}", digits_in_cells(struck)),
            };
            format!("{subject} struck from the notes: {advice}.")
        }
        (Hint::Steps(steps) | Hint::Uses(steps), _) => steps.first().map_or_else(
            || "That technique finds nothing here.".into(),
            |step| step.text_spelled(depth, spell),
        ),
        (Hint::Solved, _) => "The puzzle is solved.".into(),
    }
}

fn rows(candidates: &[Candidate]) -> String {
    let mut rows =
        Vec::from_iter(candidates.iter().map(|it| House::Row(it.cell.row()).to_string()));
    rows.dedup();
    list(rows, "and")
}
