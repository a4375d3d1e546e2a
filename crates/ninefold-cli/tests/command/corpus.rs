//! Public puzzle sets, which are not part of the project. `.ci/run` sets `NINEFOLD_CORPUS` to their
//! folder and runs these with `--ignored`.

use std::collections::BTreeSet;

use ninefold::Puzzle;

use crate::*;

pub fn corpus(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

pub fn path(name: &str) -> std::path::PathBuf {
    let folder = std::env::var("NINEFOLD_CORPUS").expect("NINEFOLD_CORPUS names the corpus folder");
    std::path::Path::new(&folder).join(name)
}

/// Solves the lines, checks each solution against the rules, and returns 0, 1 or 2 for each.
fn verdicts(puzzles: &str) -> Vec<u64> {
    let objects = run("solve --format json", puzzles).objects();
    assert_eq!(objects.len(), puzzles.lines().count());
    let verdict = |(line, object): (&str, &Value)| {
        if let Some(solution) = object["solution"].as_str() {
            let (puzzle, solution): (Puzzle, Puzzle) =
                (line.parse().unwrap(), solution.parse().unwrap());
            assert!(puzzle.is_solved_by(solution.values()), "{line}");
        }
        match (object["status"].as_str().unwrap(), object["solution"].is_string()) {
            ("none", false) => 0,
            ("unique", true) => 1,
            ("multiple", true) => 2,
            _ => panic!("{object}"),
        }
    };
    puzzles.lines().zip(&objects).map(verdict).collect()
}

#[test]
#[ignore = "needs the corpus"]
fn sound_puzzles_are_unique() {
    let classic = ["17-clue", "top1465", "hardest-11plus", "hardest-1106", "easy", "minimal"];
    let large =
        ["minimal-6x6", "minimal-12x12", "minimal-16x16", "published-16x16", "published-25x25"];
    let names = classic.map(|name| format!("classic/{name}.txt")).into_iter();
    for name in names.chain(large.map(|name| format!("large/{name}.txt"))) {
        assert!(verdicts(&corpus(&name)).iter().all(|&verdict| verdict == 1), "{name}");
    }
}

#[test]
#[ignore = "needs the corpus"]
fn unsound_puzzles_get_their_verdicts() {
    for name in ["classic/serg.txt", "classic/16-clue.txt"] {
        assert!(verdicts(&corpus(name)).iter().all(|&verdict| verdict == 2), "{name}");
    }
    let expected: Vec<u64> =
        corpus("classic/mixed.counts").lines().map(|line| line.parse().unwrap()).collect();
    assert!(verdicts(&corpus("classic/mixed.txt")) == expected);
}

#[test]
#[ignore = "needs the corpus"]
fn counts_are_exact() {
    for threads in [1, 4] {
        let run =
            run(&format!("count --limit 0 --threads {threads}"), corpus("classic/16-clue.txt"));
        assert_eq!(run.stdout, corpus("classic/16-clue.counts"));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn hard_cases_and_their_shufflings_take_few_guesses() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    for row in corpus("hard-cases.tsv").lines().skip(1) {
        let [puzzle, status, count, solution, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let shufflings = if puzzle.len() == 81 { 200 } else { 0 };
        let lines: Vec<String> = [puzzle.to_owned()]
            .into_iter()
            .chain((0..shufflings).map(|_| shuffled(puzzle, &mut random)))
            .collect();
        let objects = run("solve --stats --format json", lines.join("\n")).objects();
        assert_eq!(objects.len(), lines.len());
        for object in &objects {
            assert!(
                object["status"] == status
                    && object["stats"]["guesses"].as_u64().unwrap() < 500_000,
                "{object}"
            );
        }
        assert!(solution == "-" || objects[0]["solution"] == solution);
        assert_eq!(
            run("count --limit 10000", lines[..=shufflings / 20].join("\n")).lines(),
            vec![count; 1 + shufflings / 20]
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn real_files_get_their_right_reading() {
    for row in corpus("files.tsv").lines().skip(1) {
        let [name, count, side, first, verdicts, ..] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let file = std::fs::read(path(&format!("files/{name}"))).unwrap();
        let checked = run("check --limit 2 --format json", &file);
        if count == "0" {
            assert!(checked.status == 2 && checked.stderr.contains("spreadsheet"), "{name}");
            continue;
        }
        let objects = checked.objects();
        assert_eq!(
            (objects.len().to_string(), checked.stderr.as_str()),
            (count.to_owned(), ""),
            "{name}"
        );
        let verdict = |object: &Value| match object["clashes"].as_array().unwrap()[..] {
            [] => object["status"].as_str().unwrap().to_owned(),
            _ => "clash".to_owned(),
        };
        for (wanted, count) in verdicts.split(' ').filter_map(|part| part.split_once('=')) {
            assert_eq!(
                objects.iter().filter(|object| verdict(object) == wanted).count().to_string(),
                count,
                "{name}"
            );
        }
        let records =
            ninefold_formats::Reader::new(&file[..], Default::default()).read_to_end().unwrap();
        let puzzle = records[0].puzzle().unwrap();
        let spelled: String = puzzle
            .values()
            .iter()
            .map(|&value| char::from(b".123456789ABCDEFG"[usize::from(value)]))
            .collect();
        assert_eq!(
            (puzzle.shape().side().to_string(), spelled.as_str()),
            (side.to_owned(), first),
            "{name}"
        );
        for format in ["grid", "csv", "json", "sdk", "pencil"] {
            let again =
                run("count --limit 2", run(&format!("convert --format {format}"), &file).stdout);
            assert_eq!(again.stdout, run("count --limit 2", &file).stdout, "{name} as {format}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn hard_inputs_are_read_rightly_or_refused() {
    for row in corpus("cases.tsv").lines().skip(1) {
        let [name, want, solutions, ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let file = std::fs::read(path(&format!("cases/{name}"))).unwrap();
        let (run, solutions) =
            (run("solve --format line", &file), Vec::from_iter(solutions.split(',')));
        // For one table, the list has only the first solution.
        let is_read = run.status == 0 && run.lines().starts_with(&solutions);
        let is_refused = run.status > 0
            && !run.stderr.is_empty()
            && run
                .lines()
                .iter()
                .all(|it| ["unreadable", "unsupported"].contains(it) || solutions.contains(it));
        assert!(
            is_read && want != "refuse" || is_refused && want != "read",
            "{name}: {}{}",
            run.stdout,
            run.stderr
        );
    }
}

/// HoDoKu's code for each technique's plain form.
const CODES: &str = "0000 full-house, 0002 hidden-single, 0003 naked-single, 0100 pointing, \
    0101 claiming, 0110-1 naked-pair, 0111-1 naked-triple, 0200 naked-pair, 0201 naked-triple, \
    0202 naked-quad, 0210 hidden-pair, 0211 hidden-triple, 0212 hidden-quad, 0300 x-wing, \
    0301 swordfish, 0302 jellyfish, 0310 finned-x-wing, 0311 finned-swordfish, \
    0312 finned-jellyfish, 0320 sashimi-x-wing, 0321 sashimi-swordfish, 0322 sashimi-jellyfish, \
    0400 skyscraper, 0401 kite, 0402 empty-rectangle, 0402-1 empty-rectangle, \
    0600-1 unique-rectangle-1, 0601-1 unique-rectangle-2, 0602-1 unique-rectangle-3, \
    0603-1 unique-rectangle-4, 0604-1 unique-rectangle-2, 0610 bug, 0610-x bug, 0701 x-chain, \
    0702 xy-chain, 0708-1 alternating-chain, 0800 xy-wing, 0801 xyz-wing, 0803 w-wing, \
    0901-1 als-xz";

#[test]
#[ignore = "needs the corpus"]
fn each_technique_finds_its_cases() {
    let cases = corpus("rated/techniques.txt");
    for (code, technique) in CODES.split(", ").map(|pair| pair.split_once(' ').unwrap()) {
        let lines = Vec::from_iter(cases.lines().filter(|it| it.split(':').nth(1) == Some(code)));
        let command = format!("hint --technique {technique} --all --format json");
        let objects = run(&command, lines.join("\n")).objects();
        assert!(!lines.is_empty() && objects.len() == lines.len(), "{code}");
        for (line, object) in lines.iter().zip(objects) {
            let expected = line.split(':').skip(5).take(2).flat_map(str::split_whitespace);
            let expected = BTreeSet::from_iter(expected.map(String::from));
            let found = Vec::from_iter(object["steps"].as_array().unwrap().iter().map(changes));
            let is_right =
                if code.ends_with('x') { found.is_empty() } else { found.contains(&expected) };
            assert!(is_right && object["mistakes"] == serde_json::json!([]), "{line}: {found:?}");
        }
    }
}

/// A step's placements and eliminations, as HoDoKu's triples of digit, row and column.
fn changes(step: &Value) -> BTreeSet<String> {
    let both = ["placements", "eliminations"].map(|key| step[key].as_array().unwrap());
    let triple = |it: &Value| format!("{}{}", it["digit"], it["cell"].as_str().unwrap());
    both.into_iter().flatten().map(|it| triple(it).replace(['r', 'c'], "")).collect()
}

/// These patterns may take in more cells than HoDoKu's, or reach a result by a plainer chain. So it is
/// enough that their steps remove each candidate that it removes.
#[test]
#[ignore = "needs the corpus"]
fn colouring_hidden_rectangles_and_grouped_chains_cover_their_cases() {
    let cases = corpus("rated/techniques.txt");
    for (code, techniques) in [
        ("0500", &["simple-colouring"][..]),
        ("0501", &["simple-colouring"]),
        ("0703", &["remote-pair"]),
        ("0606-1", &["hidden-rectangle"]),
        ("0711-1", &["grouped-chain", "alternating-chain"]),
    ] {
        let lines = Vec::from_iter(cases.lines().filter(|it| it.split(':').nth(1) == Some(code)));
        assert!(!lines.is_empty(), "{code}");
        for line in lines {
            let uses =
                |it| run(&format!("hint --technique {it} --all --format json"), line).objects();
            let objects = Vec::from_iter(techniques.iter().flat_map(uses));
            let steps = objects.iter().flat_map(|it| it["steps"].as_array().unwrap());
            let found = BTreeSet::from_iter(steps.flat_map(changes));
            let mut expected = line.split(':').nth(5).unwrap().split_whitespace();
            assert!(expected.all(|it| found.contains(it)), "{line}: {found:?}");
        }
    }
}
