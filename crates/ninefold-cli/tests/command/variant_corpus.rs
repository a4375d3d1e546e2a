//! Published variants, with the verdicts of the Interactive Sudoku Solver. See `corpus.rs`.

use crate::corpus::corpus;
use crate::*;

/// Where ISS timed out there is no verdict to compare with, so those rows are left out.
fn rows(name: &str) -> Vec<Value> {
    let text = corpus(&format!("variants/{name}.jsonl"));
    let rows = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let (unknown, known): (Vec<_>, Vec<_>) = rows.partition(|row| row["status"] == "unknown");
    unknown.iter().for_each(|row| eprintln!("skipped {}: its verdict is unknown", row["id"]));
    known
}

/// Each row's ISS text, and its f-puzzles JSON and a link to that where it has any.
fn forms(rows: &[Value]) -> Vec<(&Value, String)> {
    let forms_of = |row: &Value| {
        let json = row.get("fpuzzles").filter(|it| it.is_object()).map(Value::to_string);
        let link = json
            .as_ref()
            .map(|json| format!("https://sudokupad.app/fpuz{}", lz_str::compress_to_base64(json)));
        [row["iss"].as_str().map(String::from), json, link]
    };
    rows.iter()
        .flat_map(|row| forms_of(row).into_iter().flatten().map(move |it| (row, it)))
        .collect()
}

fn joined(forms: &[(&Value, String)]) -> String {
    forms.iter().map(|(_, text)| format!("{text}\n")).collect()
}

/// Each result has its row's verdict and solution. A row that states no verdict is unique.
fn assert_verdicts<'a>(input: &str, rows: impl IntoIterator<Item = &'a Value>) {
    let (results, rows) =
        (run("solve --ignore-prose --format json", input).objects(), Vec::from_iter(rows));
    assert_eq!(results.len(), rows.len());
    for (result, row) in results.iter().zip(rows) {
        let status = row["status"].as_str().unwrap_or("unique");
        assert_eq!(result["status"], status, "{}: {result}", row["id"]);
        if status == "unique" {
            let solution: ninefold::Puzzle = result["solution"].as_str().unwrap().parse().unwrap();
            assert_eq!(Value::from(solution.values()), row["solution"], "{}", row["id"]);
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn common_variants_are_unique_from_each_form() {
    let rows = rows("common");
    let forms = forms(&rows);
    assert_verdicts(&joined(&forms), forms.iter().map(|form| form.0));
    assert_verdicts(&corpus("variants/common.jsonl"), &rows);
}

#[test]
#[ignore = "needs the corpus"]
fn common_variants_survive_each_format_that_holds_them() {
    let rows = rows("common");
    let mut forms = forms(&rows);
    forms.retain(|(_, text)| !text.starts_with("https:"));
    for format in ["fpuzzles", "link", "iss", "json"] {
        let converted = run(&format!("convert --ignore-prose --format {format}"), joined(&forms));
        assert_eq!(converted.lines().len(), forms.len());
        let written =
            forms.iter().zip(converted.lines()).filter(|(_, it)| !it.contains("unwritable"));
        let mut written = Vec::from_iter(written.map(|(form, line)| (form.0, line.to_owned())));
        assert!(written.len() + 3 >= forms.len(), "{}", converted.stderr);
        // A few have no rules, and plain lines of several sizes are not read from one input.
        let has_rules = |line: &str| line.contains("load=") || line.contains('~');
        written.retain(|(row, line)| format != "json" || row["size"] == 9 || has_rules(line));
        assert_verdicts(&joined(&written), written.iter().map(|form| form.0));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn common_variants_seldom_need_their_prose_ignored() {
    let unsupported =
        |input| run("solve", input).lines().iter().filter(|it| **it == "unsupported").count();
    assert_eq!(unsupported(corpus("variants/common.jsonl")), 0);
    let rows = rows("common");
    let files = Vec::from_iter(
        rows.iter().filter_map(|row| row.get("fpuzzles").filter(|it| it.is_object())),
    );
    assert!(10 * unsupported(files.iter().map(|it| format!("{it}\n")).collect()) < files.len());
}

#[test]
#[ignore = "needs the corpus"]
fn hard_variants_are_solved() {
    for name in ["hard-killers", "hard-other"] {
        let rows = rows(name);
        let input = String::from_iter(rows.iter().map(|row| format!("{row}\n")));
        assert_verdicts(&input, &rows);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn edge_cases_get_the_known_verdict() {
    let rows = rows("edge-cases");
    let forms = forms(&rows);
    assert_verdicts(&joined(&forms), forms.iter().map(|form| form.0));
}

#[test]
#[ignore = "needs the corpus"]
fn further_rules_are_unique_and_survive_each_format_that_holds_them() {
    let (rows, input) = (rows("more-rules"), corpus("variants/more-rules.jsonl"));
    assert_verdicts(&input, &rows);
    assert!(!run("solve", &input).lines().contains(&"unsupported"));
    for (format, count) in [("iss", 52), ("json", 52), ("fpuzzles", 33), ("link", 33)] {
        let converted = run(&format!("convert --ignore-prose --format {format}"), &input);
        let written =
            rows.iter().zip(converted.lines()).filter(|(_, it)| !it.contains("unwritable"));
        let written = Vec::from_iter(written.map(|(row, line)| (row, line.to_owned())));
        assert_eq!(written.len(), count, "{format}: {}", converted.stderr);
        assert_verdicts(&joined(&written), written.iter().map(|form| form.0));
    }
}
