//! Cuts a sentence into words, and lists those that belong to no one rule.

use ninefold::Shape;

/// Words that may describe any rule. None of them denies or compares.
pub const COMMON: &str = "\
    a also an and any appear applie apply are as at be been by can cell classic clue constraint \
    contain containing corresponding default digit do drawn each every for from given grid ha have \
    hold if in indicate indicated into is it marked mean must need normal number of on or place \
    placed provided puzzle regular rule s shall should show showing shown so standard sudoku tell \
    that the their them there these they this those to usual value well when whenever where which \
    will with within written you";
/// Words that may describe any rule that is drawn.
pub const APPEARANCE_WORDS: &str =
    "blue gray green grey lavender magenta orange pink purple red thin yellow";
/// Words that may join the names of several rules.
pub const LIST_WORDS: &str =
    "and applie apply classic constraint for normal rule standard sudoku usual variant with";
/// A greeting or a note of thanks has at least one of these.
pub const GREETING_WORDS: &str = "\
    author birthday christma copyright created credit dedicated designed enjoy exported feedback fun \
    happy hello hi hope inspired licence license link luck published setter thank welcome";
/// With [`GREETING_WORDS`] and [`COMMON`], these must make up half the words of a greeting.
pub const SMALL_TALK: &str = "\
    about after am but comment day easy everyone first friend gift good hard her here i idea know \
    let like look love made many me merry much my new our please set solve solver solving test \
    tester testing think today try very wa we were what who would year your";
/// A sentence with one of these is no small talk.
pub const PUZZLE_WORDS: &str = "\
    apply applie border cannot cell centre center clone clue colour color constraint corner digit \
    divisible doubler edge entropic false forbidden given grid indexing liar lie lockout loop \
    magic modular multiply must nabner no not number one parity path prime product rule skyscraper \
    snake sudoku symmetric twist value wrong zipper";

/// Replacements: each phrase between bars on the right becomes the words on the left. A sentence
/// may deny something only through such a phrase.
const PHRASES: [(&str, &str); 19] = [
    ("notall", "not all possible|not every possible|not all|not every"),
    ("notall", "no negative constraint|without negative constraint"),
    ("", "may or may not|not necessarily|necessarily|in other words|i e|ie|of course|odd even"),
    ("", "if permitted by other rules|if allowed by other rules|if allowed by sudoku"),
    ("lowmiddlehigh", "1 2 3|4 5 6|7 8 9|123|456|789"),
    ("modulothree", "1 4 7|2 5 8|3 6 9|147|258|369"),
    ("notbetween", "not be between|cannot be between|not lie between|cannot lie between"),
    ("notconsecutive", "no two digits can be consecutive|no two digits are consecutive"),
    ("exclusive", "not including|not inclusive|excluding"),
    (
        "norepeat",
        "may not repeat|can not repeat|cannot repeat|can t repeat|don t repeat|not repeat|\
         never repeat|not be repeated|cannot be repeated|no repeats|no repeated|without repeats|\
         without repeating|without repetition|non repeating|exactly once|exactly one time|once each|\
         may not contain the same|cannot contain the same|can t contain the same|\
         not contain the same|may not be identical|not be identical|never identical|\
         cannot be the same|not be the same|no digit can see itself|no digit may repeat|\
         no digit repeats",
    ),
    ("apart", "may not touch|cannot touch|can t touch|not touch|never touch"),
    ("apart knight", "cannot be a knight|may not be a knight|can t be a knight"),
    ("mayrepeat", "may repeat|can repeat|may be repeated"),
    ("is", "equal to|equals"),
    ("double", "double the other|twice the other"),
    ("row", "same row"),
    ("both diagonal", "diagonals"),
    ("this", "this one"),
    // These change a rule though they use only its usual words, so they become an unknown word.
    (
        "twist",
        "increase to the bulb|from the tip|totals norepeat|sums norepeat|totals do norepeat|\
         sums do norepeat|totals must norepeat|sums must norepeat",
    ),
];
const EXAMPLES: [&str; 5] = [" for instance ", " for example ", " e g ", " such as ", " eg "];

/// A sentence in lower case, without what every Sudoku of its shape has, such as `1 to 9` and
/// `3x3`.
pub struct Words {
    pub statement: Vec<String>,
    /// What follows `for example` or the like.
    pub example: Vec<String>,
}

impl Words {
    pub fn of(sentence: &str, shape: Shape) -> Words {
        let parts =
            sentence.split_whitespace().map(|it| if it.contains("://") { "link" } else { it });
        let words = parts.flat_map(|part| part.split(|it: char| !it.is_alphanumeric()));
        let words = Vec::from_iter(words.filter(|it| !it.is_empty()));
        let mut text = format!(" {} ", words.join(" ")).to_ascii_lowercase();

        let (side, (rows, columns)) = (shape.side(), shape.boxes().unwrap_or((0, 0)));
        let sizes = format!(
            "1 {side}|1 to {side}|1 through {side}|{side} cell|{side}x{side}|{rows}x{columns}|{columns}x{rows}"
        );
        for (new, phrases) in PHRASES.into_iter().chain([("", sizes.as_str())]) {
            for phrase in phrases.split('|') {
                text = text.replace(&format!(" {phrase} "), &format!(" {new} "));
            }
        }
        // `Every dot is given` means `All dots are given`.
        if [" is given ", " is shown ", " is marked ", " is drawn "]
            .iter()
            .any(|it| text.ends_with(it))
        {
            text = text.replace(" every ", " all ").replace(" each ", " all ");
        }
        let start = EXAMPLES.iter().filter_map(|it| text.find(it)).min();
        let (statement, example) = text.split_at(start.unwrap_or(text.len()));
        let words = |text: &str| text.split_whitespace().map(String::from).collect();
        Words { statement: words(statement), example: words(example) }
    }
}

/// Whether the list has the word, with or without a final `s`: `dot` stands for `dots` too.
pub fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word || Some(it) == word.strip_suffix('s'))
}
