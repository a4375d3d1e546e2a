//! The names by which keys and columns are recognised.

/// Names that mark a header even above a row whose puzzle is broken or missing.
pub const SURE_PUZZLE_NAMES: &[&str] = PUZZLE_NAMES.split_at(6).0;
/// Names for a puzzle, likeliest first.
pub const PUZZLE_NAMES: &[&str] = &[
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "givens",
    "givendigits",
    "initial",
    "initialboard",
    "initialgrid",
    "unsolved",
    "start",
    "clues",
    "sudoku",
    "board",
    "grid",
    "problem",
    "mission",
    "task",
    "data",
    "value",
];
pub const SOLUTION_NAMES: &[&str] = &[
    "solution",
    "solutions",
    "answer",
    "answers",
    "solved",
    "solvedboard",
    "solvedgrid",
    "solutionboard",
    "solutiongrid",
];
/// A column holds answers if its name has one of these words, and none of [`MEASURE_WORDS`].
const ANSWER_WORDS: &[&str] = &[
    "solution",
    "answer",
    "prediction",
    "predictions",
    "predicted",
    "pred",
    "attempt",
    "response",
    "completion",
    "output",
];
/// Words for a column that only describes answers, as in `answer_time`.
const MEASURE_WORDS: &[&str] = &[
    "time",
    "date",
    "count",
    "length",
    "tokens",
    "id",
    "score",
    "correct",
    "status",
    "format",
    "path",
    "file",
    "url",
    "rating",
    "level",
    "difficulty",
    "steps",
    "text",
    "method",
];
/// Names for a game as the player left it, with givens and entries alike.
pub const POSITION_NAMES: &[&str] =
    &["current", "currentboard", "currentgrid", "userboard", "usergrid", "progress"];
/// Names for a grid that is listed in another order than by rows.
pub const OTHER_HOUSE_NAMES: &[&str] = &["columns", "cols", "boxes", "blocks", "subgrids"];
pub const LABEL_NAMES: &[&str] = &["label", "title", "name", "id", "source", "comment"];
pub const SIZE_NAMES: &[&str] = &["size", "side", "gridsize", "boardsize", "dimension", "n"];
/// Keys whose value may be a variant. If an object has several, they are taken for one puzzle.
pub const VARIANT_NAMES: &[&str] = &["fpuzzles", "iss", "link", "url"];
/// Names for what is said about a puzzle, by Ninefold among others. These hold no puzzle and no
/// rule, however they look.
pub const REPORT_NAMES: &[&str] = &[
    "hints",
    "entries",
    "notes",
    "candidates",
    "clashes",
    "breaches",
    "mistakes",
    "failed",
    "repairs",
    "contradiction",
    "contradicting",
    "spare",
    "unsettled",
    "incompletecandidates",
    "differences",
    "doubtful",
    "bestguess",
    "struck",
    "text",
    "step",
    "steps",
    "technique",
    "file",
    "warnings",
    "error",
];

/// How qqwing's remarks about a puzzle begin.
const QQWING_REMARKS: [&str; 9] = [
    "Number of ",
    "Difficulty: ",
    "Time: ",
    "The solution to the puzzle",
    "There are ",
    "Puzzle is not possible",
    "Puzzle has no solution",
    "No solve ",
    "No solution",
];

/// Whether `name` is `wanted`, however it is cased or spaced: `initial_board` or `initialBoard`.
pub fn is_named(name: &str, wanted: &str) -> bool {
    let letters = name.bytes().filter(|it| !matches!(it, b'_' | b'-' | b' '));
    name.len() >= wanted.len() && letters.map(|it| it.to_ascii_lowercase()).eq(wanted.bytes())
}

pub fn is_one_of(name: &str, wanted: &[&str]) -> bool {
    wanted.iter().any(|wanted| is_named(name, wanted))
}

/// `solution`, `modelAnswer` or `prediction_gpt`, but not `time_to_answer`.
pub fn names_an_answer(name: &str) -> bool {
    let spaced = name.chars().flat_map(|it| [it.is_uppercase().then_some(' '), Some(it)]).flatten();
    let spaced =
        if name.contains(char::is_lowercase) { String::from_iter(spaced) } else { name.to_owned() };
    let has = |wanted: &[&str]| {
        spaced.split(|it: char| !it.is_alphabetic()).any(|word| is_one_of(word, wanted))
    };
    is_one_of(name, SOLUTION_NAMES) || has(ANSWER_WORDS) && !has(MEASURE_WORDS)
}

/// The place among `names` of the first of `wanted` that is there.
pub fn position(names: &[impl AsRef<str>], wanted: &[&str]) -> Option<usize> {
    wanted.iter().find_map(|wanted| names.iter().position(|name| is_named(name.as_ref(), wanted)))
}

/// Whether these words are what qqwing writes about a puzzle, or in place of its solution.
pub fn is_qqwing_remark(words: &str) -> bool {
    if !words.contains(' ') {
        return false;
    }
    let after_number = words.trim_start_matches(|c: char| c.is_ascii_digit());
    QQWING_REMARKS.iter().any(|remark| words.starts_with(remark))
        || after_number.len() < words.len()
            && [". Round", " puzzle"].iter().any(|rest| after_number.starts_with(rest))
}
