//! What keys and columns are called.

/// Names for a puzzle, as a key or a column, likeliest first.
pub const PUZZLE_NAMES: [&str; 19] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "questions",
    "givens",
    "givendigits",
    "initial",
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
pub const SOLUTION_NAMES: [&str; 5] = ["solution", "solutions", "answer", "answers", "solved"];
pub const LABEL_NAMES: [&str; 6] = ["label", "title", "name", "id", "source", "comment"];
/// Keys whose value may be a variant. Of several, each is taken for the same puzzle.
pub const VARIANT_NAMES: [&str; 4] = ["fpuzzles", "iss", "link", "url"];
/// Keys whose lists are not grids, whatever their length.
pub const OTHER_NAMES: [&str; 8] =
    ["hints", "entries", "notes", "clashes", "mistakes", "repairs", "contradiction", "differences"];
