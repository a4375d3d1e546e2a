//! The ways in which people write puzzles, with random placement and decoration. These writers
//! share no code with the crate's.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::workbook;

/// Rows of cells, with `.` for a blank. Damage may have made it ragged.
pub type Grid = Vec<Vec<String>>;

const TITLES: [&str; 5] =
    ["My Sudoku", "Grid 07", "Sunday, 12 March 2024", "Puzzle no. 4512", "Zoë's"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Lines,
    Table,
    TableOfCells,
    Json,
    Code,
    Text,
    Markdown,
    Latex,
    Sheet,
    TrimmedSheet,
    Workbook,
}

impl Style {
    pub const ALL: [Style; 11] = {
        use Style::*;
        [
            Lines,
            Table,
            TableOfCells,
            Json,
            Code,
            Text,
            Markdown,
            Latex,
            Sheet,
            TrimmedSheet,
            Workbook,
        ]
    };

    /// Whether a blank edge leaves no trace.
    pub fn hides_edges(self) -> bool {
        matches!(self, Style::Sheet | Style::TrimmedSheet | Style::Workbook)
    }

    /// Whether a row that has lost or gained a cell is still a fair row.
    pub fn hides_lengths(self) -> bool {
        matches!(self, Style::TrimmedSheet | Style::Workbook)
    }

    pub fn write(self, grids: &[Grid], side: usize, random: &mut ChaCha8Rng) -> Vec<u8> {
        let text = match self {
            Style::Lines => lines(grids, random),
            Style::Table => table(grids, random),
            Style::TableOfCells => table_of_cells(grids, side, random),
            Style::Json => json(grids, random),
            Style::Code => code(grids, random),
            Style::Text => text(grids, side, random),
            Style::Markdown => markdown(grids, side, random),
            Style::Latex => each(grids, "\n", |_, grid| {
                let rows = rows(grid, "", "|", |_, row| format!("|{row}|.\n"));
                format!("\\begin{{sudoku}}\n{rows}\\end{{sudoku}}\n")
            }),
            Style::Sheet | Style::TrimmedSheet => {
                delimited(sheet(grids, side, random), self == Style::TrimmedSheet, random)
            }
            Style::Workbook => return in_workbook(sheet(grids, side, random)),
        };
        text.replace('\n', pick(&["\n", "\r\n"], random)).into_bytes()
    }
}

fn pick<'a>(choices: &[&'a str], random: &mut ChaCha8Rng) -> &'a str {
    choices.choose(random).unwrap()
}

fn each(grids: &[Grid], between: &str, write: impl Fn(usize, &Grid) -> String) -> String {
    Vec::from_iter(grids.iter().enumerate().map(|(nth, grid)| write(nth, grid))).join(between)
}

fn cells(row: &[String], blank: &str) -> Vec<String> {
    row.iter().map(|cell| if cell == "." { blank } else { cell }.to_owned()).collect()
}

fn rows(grid: &Grid, blank: &str, gap: &str, write: impl Fn(usize, String) -> String) -> String {
    grid.iter().enumerate().map(|(nth, row)| write(nth, cells(row, blank).join(gap))).collect()
}

fn flat(grid: &Grid, blank: &str, gap: &str) -> String {
    cells(&grid.concat(), blank).join(gap)
}

fn lines(grids: &[Grid], random: &mut ChaCha8Rng) -> String {
    let (blank, gap) = (pick(&[".", "0", "_"], random), pick(&["", "", " ", ","], random));
    let patterns =
        ["@", "@", "@ # a note", "easy: @", "- `@`", "Can anyone solve @?", "@  ED=7.1/1.2/1.2"];
    let pattern = pick(if gap.is_empty() { &patterns } else { &patterns[..3] }, random);
    let title = pick(&["", "# a comment\n", "My collection\n\n"], random);
    title.to_owned() + &each(grids, "\n", |_, grid| pattern.replace('@', &flat(grid, blank, gap)))
}

fn table(grids: &[Grid], random: &mut ChaCha8Rng) -> String {
    let (header, row) = *[
        ("id,puzzle\n", "#,@"),
        ("date,quiz,level\n", "2024-01-15,\"@\",easy"),
        ("", "no. #,@"),
        ("|id|puzzle|\n|--|--|\n", "|#|@|"),
    ]
    .choose(random)
    .unwrap();
    let (blank, delimiter) = (pick(&[".", "0"], random), pick(&[",", ";", "\t"], random));
    let rows = each(grids, "\n", |nth, grid| {
        row.replace('#', &nth.to_string()).replace('@', &flat(grid, blank, ""))
    });
    (header.to_owned() + &rows).replace(',', delimiter)
}

fn table_of_cells(grids: &[Grid], side: usize, random: &mut ChaCha8Rng) -> String {
    let (prefix, blank) = (pick(&["c", "V", ""], random), pick(&["0", "NA", ""], random));
    let header = String::from_iter((0..side * side).map(|cell| format!(",{prefix}{cell}")));
    format!("id{header}\n")
        + &each(grids, "\n", |nth, grid| format!("{},{}", nth + 1, flat(grid, blank, ",")))
}

fn json(grids: &[Grid], random: &mut ChaCha8Rng) -> String {
    let (kind, blank) = (random.random_range(0..3), pick(&["0", "null"], random));
    let value = |grid: &Grid| match kind {
        0 => format!("\"{}\"", flat(grid, ".", "")),
        1 => format!("[{}]", flat(grid, blank, ",")),
        _ => format!(
            "[{}]",
            rows(grid, blank, ",", |_, row| format!("[{row}],")).trim_end_matches(',')
        ),
    };
    let object = |nth, grid: &Grid| format!("{{\"id\": {nth}, \"puzzle\": {}}}", value(grid));
    match random.random() {
        true => each(grids, "\n", object),
        false => format!("[\n{}\n]", each(grids, ",\n", object)),
    }
}

fn code(grids: &[Grid], random: &mut ChaCha8Rng) -> String {
    let languages = [
        ("board# = [\n", "  [@],\n", "]", "0", ", "),
        ("int g#[N][N] = {\n", "{@},\n", "};", "0", ","),
        ("problem(#, [", "[@],\n", "]).", "_", ","),
        ("M# = [", "@; ...\n", "];", "0", " "),
        ("clues# = [|\n", "@ |\n", "];", "_", ", "),
        ("x# = array2d(1..n, 1..n, [\n% givens\n", "@,\n", "]);", "_", ", "),
    ];
    let (open, row, close, blank, gap) = *languages.choose(random).unwrap();
    each(grids, "\n", |nth, grid| {
        open.replace('#', &nth.to_string())
            + &rows(grid, blank, gap, |_, cells| row.replace('@', &cells))
            + close
    })
}

fn text(grids: &[Grid], side: usize, random: &mut ChaCha8Rng) -> String {
    // In a small grid with a row too many, a blank row of dashes cannot be told from a rule.
    let blanks = [".", "0", "x", "_", "-", "*"];
    let gap = pick(&["", " "], random);
    let blank = pick(&blanks[..if side < 9 && gap.is_empty() { 3 } else { 6 }], random);
    let label = pick(&["", "", "", "Row #: ", "# ", "#. ", "R# ", "- ", "> "], random);
    let (is_framed, (height, width)) =
        (random.random_bool(0.4), if side == 4 { (2, 2) } else { (side / 3, 3) });
    // A 4x4 that has lost a row is too often a fair puzzle with its heading.
    let heading = match side > 4 && gap == " " && random.random_bool(0.2) {
        true => Vec::from_iter((1..=side).map(|it| it.to_string())).join(" ") + "\n",
        false => String::new(),
    };
    let write = |grid: &Grid| {
        let row = |(nth, row): (usize, &Vec<String>)| {
            let boxes = Vec::from_iter(cells(row, blank).chunks(width).map(|it| it.join(gap)));
            let rule =
                if is_framed && nth > 0 && nth % height == 0 { "------+------\n" } else { "" };
            let between = if is_framed { format!("{gap}|{gap}") } else { gap.to_owned() };
            format!(
                "{rule}{}{}\n",
                label.replace('#', &(nth + 1).to_string()),
                boxes.join(&between)
            )
        };
        heading.clone() + &String::from_iter(grid.iter().enumerate().map(row))
    };
    let (title, between) =
        (pick(&TITLES, random), pick(&["\n", "\n\n", "Next one\n", "\n# 2\n"], random));
    let title = if random.random() { format!("{title}\n") } else { String::new() };
    title
        + &each(grids, between, |_, grid| write(grid))
        + pick(&["", "\n", "Erase Undo Hint\n© 2024 Example\n"], random)
}

fn markdown(grids: &[Grid], side: usize, random: &mut ChaCha8Rng) -> String {
    let (has_labels, blank) = (random.random(), pick(&[" ", "."], random));
    let label = |text: String| if has_labels { format!("| {text} ") } else { String::new() };
    let header = label(" ".into()) + &String::from_iter((1..=side).map(|it| format!("| C{it} ")));
    each(grids, "\nThe next:\n\n", |_, grid| {
        let rows = rows(grid, blank, " | ", |nth, row| {
            format!("{}| {row} |\n", label(format!("R{}", nth + 1)))
        });
        format!("{header}|\n{}|\n{rows}", "|---".repeat(side + usize::from(has_labels)))
    })
}

/// Rows of fields, with the grids below or beside each other. A row is as much longer or shorter
/// than the others as damage has made it.
fn sheet(grids: &[Grid], side: usize, random: &mut ChaCha8Rng) -> Vec<Vec<String>> {
    let (left, spacer) = (random.random_range(0..3), random.random_range(1..3));
    let (blank, has_notes) = (pick(&["", "", "", "0"], random), random.random_bool(0.3));
    let margin = |count: usize| vec![String::new(); count];
    let mut rows: Vec<Vec<String>> = Vec::new();
    let abreast = random.random_range(1..=2);
    for band in grids.chunks(abreast) {
        for nth in 0..band.iter().map(Vec::len).max().unwrap() + spacer {
            let part = |place: usize| {
                let row = band.get(place).and_then(|grid| grid.get(nth));
                [row.map_or(margin(side), |row| cells(row, blank)), margin(spacer)].concat()
            };
            rows.push([margin(left), (0..abreast).flat_map(part).collect(), margin(1)].concat());
        }
    }
    if has_notes {
        *rows[1].last_mut().unwrap() = "Level: easy".to_owned();
    }
    let width = rows.last().unwrap().len();
    let mut above = vec![margin(width); random.random_range(0..4)];
    if let Some(first) = above.first_mut().filter(|_| random.random()) {
        first[0] = pick(&TITLES, random).replace(',', "");
    }
    while rows.pop_if(|row| row.concat().is_empty()).is_some() {}
    [above, rows].concat()
}

fn delimited(rows: Vec<Vec<String>>, is_trimmed: bool, random: &mut ChaCha8Rng) -> String {
    let delimiter = pick(&[",", ";", "\t"], random);
    let line = |row: Vec<String>| {
        let line = row.join(delimiter);
        format!("{}\n", if is_trimmed { line.trim_end_matches(delimiter) } else { &line })
    };
    rows.into_iter().map(line).collect()
}

fn in_workbook(rows: Vec<Vec<String>>) -> Vec<u8> {
    let fields = rows.into_iter().zip(1..).flat_map(|(row, number)| {
        row.into_iter()
            .zip('A'..='Z')
            .map(move |(text, letter)| (format!("{letter}{number}"), text))
    });
    workbook(&Vec::from_iter(fields.filter(|(_, text)| !text.is_empty())))
}
