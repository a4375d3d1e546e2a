//! Rows as JSON and CSV, read back by other parsers.

use ninefold::{Depth, Engine, Markings, Solver, Status};
use ninefold_answers::parts::Move;
use ninefold_answers::{
    Checked, Conversion, Csv, Diagnosis, Fields, Format, HintRequest, QuickAnswers, Reason, Row,
    Schema, Solved, Work, puzzle_to_judge,
};
use ninefold_formats::{ReadOptions, Reader, Record};
use serde_json::{Value, json};

const PUZZLE: &str = "...3.4....2.2...";
const SOLUTION: &str = "1243341243212134";

fn record(text: &str) -> Record {
    Reader::new(text.as_bytes(), ReadOptions::new()).read_to_end().unwrap().remove(0)
}

fn as_json<A: Fields>(row: &Row<A>) -> Value {
    let mut out = Vec::new();
    row.write_json(&mut out);
    serde_json::from_slice(&out).unwrap()
}

/// Each column's name and cell.
fn as_csv<A: Fields>(schema: &Schema, record: &Record, row: &mut Row<A>) -> Vec<[String; 2]> {
    let (columns, mut out) = (Csv::starting_with(schema, record), Vec::new());
    columns.write_header(&mut out);
    out.push(b'\n');
    columns.write(&mut out, row);
    let mut reader = csv::Reader::from_reader(&out[..]);
    let (names, cells) = (reader.headers().unwrap().clone(), reader.records().next().unwrap());
    names.iter().zip(&cells.unwrap()).map(|(name, cell)| [name, cell].map(String::from)).collect()
}

#[test]
fn json_has_the_keys_that_csv_fills_and_in_the_same_order() {
    let (record, schema) = (record("11.3.4....2.2... Monday"), Schema::of::<Checked>());
    let diagnosis = Diagnosis::of(&record, record.puzzle().unwrap(), &Solver::new(), 100);
    let mut row = diagnosis.row(&schema);
    let json = as_json(&row);
    assert_eq!(json["clashes"], json!([["r1c1", "r1c2"]]));
    assert_eq!(json["repairs"][0]["edits"][0]["from"], 1);

    let cells = as_csv(&schema, &record, &mut row);
    assert!(cells.contains(&["clashes", "r1c1 r1c2"].map(String::from)));
    let filled = cells.iter().filter(|[_, cell]| !cell.is_empty()).map(|[name, _]| name);
    let keys = json.as_object().unwrap().iter().filter(|(_, value)| **value != json!([]));
    assert_eq!(Vec::from_iter(filled), Vec::from_iter(keys.map(|(name, _)| name)));
}

#[test]
fn the_fast_json_is_what_serde_gives() {
    let letters = format!("ABCDEFGHIJKLMNOP{:.<240}", "");
    for text in [PUZZLE, &letters, "11.3.4....2.2... a \"label\"", ".Shape~4x4.AntiKing"] {
        let (record, schema) = (record(text), Schema::of::<Solved>().numbered());
        let answer = record.puzzle().unwrap().solve();
        let mut row = schema.row(&record, Solved::of(&answer, record.alphabet()));
        row.set_number(7);
        row.set_work(Some(Work::of(answer.stats(), Engine::Auto)));
        let mut fast = Vec::new();
        row.write_json(&mut fast);
        assert_eq!(String::from_utf8(fast).unwrap(), serde_json::to_string(&row).unwrap());
    }
}

#[test]
fn a_record_without_an_answer_fills_the_same_columns() {
    let (record, schema) = (record(PUZZLE), Schema::of::<Checked>());
    let mut row = schema.unanswered(&record, Reason::Unsupported, Some("a cause".into()));
    let mut cells = as_csv(&schema, &record, &mut row);
    cells.retain(|[_, cell]| !cell.is_empty());
    let expected = [
        ["puzzle", PUZZLE],
        ["status", "unsupported"],
        ["passed", "false"],
        ["line", "1"],
        ["error", "a cause"],
    ];
    assert_eq!(cells, expected);
    let schema = Schema::of::<Solved>();
    assert_eq!(as_json(&schema.unanswered(&record, Reason::Unsupported, None)).get("passed"), None);
}

#[test]
fn users_text_stays_text_in_csv() {
    let schema = Schema::of::<Solved>();
    for (label, cell) in [
        ("say \"hi\", twice", "say \"hi\", twice"),
        ("+1+1", "'+1+1"),
        ("@a;b", "'@a;b"),
        ("-1.5", "-1.5"),
        ("a\t=b", "a\t=b"),
    ] {
        let record = record(&format!("{PUZZLE} {label}"));
        let answer = record.puzzle().unwrap().solve();
        let mut row = schema.row(&record, Solved::of(&answer, record.alphabet()));
        assert_eq!(as_csv(&schema, &record, &mut row)[3], ["label", cell]);
    }
}

#[test]
fn a_tables_own_fields_are_guarded_and_filled_out() {
    // Only rows of 9x9s are copied whole.
    let (schema, puzzle) = (Schema::of::<Solved>(), format!("{:.<81}", "123"));
    for (end, cells) in [
        ("a-b,c", ["a-b", "c"]),
        ("a;=b,-1", ["a;=b", "-1"]),
        ("\"a,b\",c", ["a,b", "c"]),
        ("a,=c", ["a", "'=c"]),
        ("a,\u{a0}@c", ["a", "'\u{a0}@c"]),
        ("a", ["a", ""]),
        ("a,c,d", ["a", "c,d"]),
    ] {
        // Among the first rows, a field too many would add a column.
        let first_rows = format!("{puzzle},x,y\n").repeat(30);
        let table = format!("puzzle,name,note\n{first_rows}{puzzle},{end}");
        let records = Reader::new(table.as_bytes(), ReadOptions::new()).read_to_end();
        let record = records.unwrap().pop().unwrap();
        let answer = record.puzzle().unwrap().solve();
        let mut row = schema.row(&record, Solved::of(&answer, record.alphabet()));
        let written = as_csv(&schema, &record, &mut row);
        assert_eq!([&written[1][1], &written[2][1]], cells);
    }
}

#[test]
fn a_users_own_keys_are_kept_and_never_hide_ours() {
    let own = json!({"puzzle": PUZZLE, "solution": SOLUTION, "status": "new", "tags": [1, "a"]});
    let (record, schema) = (record(&own.to_string()), Schema::of::<Solved>());
    let answer = record.puzzle().unwrap().solve();
    let json = as_json(&schema.row(&record, Solved::of(&answer, record.alphabet())));
    let expected = json!({
        "puzzle": PUZZLE, "status": "unique", "solution": SOLUTION, "line": 1,
        "input_status": "new", "tags": [1, "a"],
    });
    assert_eq!(json, expected);
}

#[test]
fn a_hint_names_its_cells() {
    let (record, request) = (record(PUZZLE), HintRequest::new(Depth::Reason));
    let puzzle = record.puzzle().unwrap();
    let hint = request.find(puzzle, &Markings::new(puzzle.shape()), &Solver::new()).unwrap();
    let schema = request.schema();
    let json = as_json(&schema.row(&record, request.answer(&hint, puzzle, record.alphabet())));
    let placement = &json["step"]["placements"][0];
    let index = puzzle.shape().index_of(placement["cell"].as_str().unwrap().parse().unwrap());
    assert_eq!(placement["digit"], SOLUTION.as_bytes()[index] - b'0');
    assert!(json.get("steps").is_none());
}

#[test]
fn a_format_that_claims_to_hold_the_boxes_gives_them_back() {
    for boxes in ["3x2", "none"] {
        let original =
            record(&json!({"puzzle": format!("1{:.<35}", ""), "boxes": boxes}).to_string());
        let puzzle = original.puzzle().unwrap();
        let conversion = Conversion::new(&original, puzzle, true);
        for format in Format::all().filter(|format| !format.has_keys()) {
            let mut out = Vec::new();
            conversion.write(&mut out, format).unwrap();
            let read = record(str::from_utf8(&out).unwrap());
            let is_kept = read.puzzle().unwrap().shape() == puzzle.shape();
            assert_eq!(conversion.check(format, true).is_ok(), is_kept, "{boxes} as {format:?}");
        }
    }
}

#[test]
fn a_move_is_serialised_as_its_id() {
    assert!(Move::all().all(|it| json!(it) == it.id()));
}

#[test]
fn a_puzzle_that_may_lack_rules_gets_no_verdict() {
    let grid = vec![vec![json!({}); 4]; 4];
    let doubtful =
        record(&json!({"size": 4, "grid": grid, "ruleset": "Corners are prime."}).to_string());
    let reason = |record| puzzle_to_judge(record, &Solver::new()).err().map(|it| it.0);
    assert_eq!([reason(&doubtful), reason(&record(PUZZLE))], [Some(Reason::Unsupported), None]);
}

#[test]
fn a_quick_answer_is_its_own_records_in_any_order() {
    let records = [".Shape~4x4.AntiKing", "11..............", PUZZLE].map(record);
    let quick = QuickAnswers::of(&records, Engine::Auto, 2);
    let statuses = [2, 0, 1, 2, 3].map(|index| quick.get(index).map(|answer| answer.status()));
    assert_eq!(
        statuses,
        [Some(Status::Unique), None, Some(Status::NoSolution), Some(Status::Unique), None]
    );
}

#[test]
fn a_limit_of_0_proves_nothing_unique() {
    let (blank, mut statuses) = (".".repeat(16).parse().unwrap(), Vec::new());
    let on_row = |row: Solved, _| statuses.push(row.status);
    Solved::for_each_solution(&blank, &Solver::new(), 0, Default::default(), on_row);
    assert_eq!(statuses, [Status::Solved]);
}
