//! Cuts a sentence into words, and lists those that belong to no one rule.

use ninefold::Shape;

/// They may stand in the description of any rule. None of them denies or compares.
pub const COMMON: &str = "\
    a also an and any appear applie apply are as at  be been blue by can cell classic clue \
    constraint contain containing corresponding default digit do drawn e each every for from given \
    gray green grey grid ha have hold if in indicate indicated into is it lavender magenta marked mean \
    must need normal number of on or orange pink place placed provided puzzle purple red regular \
    rule s shall should show showing shown so standard sudoku tell that the thin their them there these \
    they this those to usual value well when whenever where which will with within written yellow \
    you";
/// They may join the names of several rules.
pub const OF_LISTS: &str =
    "and applie apply classic constraint for normal rule standard sudoku usual variant with";
/// With [`COMMON`], they show that a sentence is English.
pub const SMALL_TALK: &str = "\
    about after am author birthday but christma comment copyright created credit day dedicated \
    designed difficulty easy enjoy everyone exported feedback first friend fun gift good happy hard \
    he hear hello her here hi hope i idea inspired know let licence license like look love luck \
    made many may me merry much my new no not our please published saying set setter she solve \
    solver solving source test tester testing thank think today try very wa we welcome were what \
    who would year your";
/// A sentence with one of these is no small talk.
pub const OF_PUZZLES: &str = "\
    apply applie border cannot cell centre center clone clue colour color constraint corner digit \
    divisible doubler edge entropic false forbidden given grid indexing liar lie lockout loop \
    magic modular multiply must nabner number one parity path prime product rule skyscraper snake \
    sudoku symmetric twist value wrong zipper";

/// Each phrase becomes the one word before it. Only so may a sentence deny anything.
const PHRASES: [(&str, &str); 7] = [
    ("notall", "not all|no negative constraint|without negative constraint|not every"),
    (
        "",
        "may or may not|not necessarily|necessarily|in other words|\
         if permitted by other rules|if allowed by other rules|if allowed by sudoku|of course",
    ),
    ("exclusive", "not including|not inclusive|excluding"),
    (
        "unique",
        "may not repeat|can not repeat|cannot repeat|can t repeat|don t repeat|not repeat|never repeat|\
         not be repeated|cannot be repeated|no repeats|no repeated|without repeats|without repeating|\
         without repetition|non repeating|exactly once|once each|may not contain the same|\
         cannot contain the same|can t contain the same|not contain the same|may not be identical|\
         not be identical|never identical|cannot be the same|not be the same|\
         no digit can see itself|no digit may repeat|no digit repeats",
    ),
    ("apart", "may not touch|cannot touch|can t touch|not touch|never touch"),
    ("mayrepeat", "may repeat|can repeat|may be repeated"),
    ("is", "equal to|equals"),
];
/// The rest of the sentence only illustrates it.
const EXAMPLES: [&str; 5] = [" for instance ", " for example ", " e g ", " such as ", " eg "];

/// The words in lower case, with a space at each end. Links, examples, and what every Sudoku of
/// this shape has, such as `1 to 9` and `3x3`, are left out.
pub fn words_of(sentence: &str, shape: Shape) -> String {
    let parts = sentence.split_whitespace().filter(|part| !part.contains("://"));
    let words = parts.flat_map(|part| part.split(|it: char| !it.is_alphanumeric()));
    let mut text = format!(" {} ", Vec::from_iter(words.filter(|it| !it.is_empty())).join(" "))
        .to_ascii_lowercase();
    if let Some(example) = EXAMPLES.iter().filter_map(|start| text.find(start)).min() {
        text.truncate(example + 1);
    }
    let (side, (rows, columns)) = (shape.side(), shape.boxes().unwrap_or((0, 0)));
    let sizes = format!(
        "1 {side}|1 to {side}|1 through {side}|{side} cell|{side}x{side}|{rows}x{columns}|{columns}x{rows}|i e|ie"
    );
    for (word, phrases) in PHRASES.into_iter().chain([("", sizes.as_str())]) {
        for phrase in phrases.split('|') {
            text = text.replace(&format!(" {phrase} "), &format!(" {word} "));
        }
    }
    text
}

/// The lists have no word with its last `s`, so `dot` stands for `dots` too.
pub fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|it| it == word || Some(it) == word.strip_suffix('s'))
}
