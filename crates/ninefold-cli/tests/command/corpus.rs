//! Public puzzle sets, which are not part of the project. `.ci/run` sets `NINEFOLD_CORPUS` to their
//! folder and runs these with `--ignored`.

use ninefold::Puzzle;

use crate::*;

fn corpus(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

fn path(name: &str) -> std::path::PathBuf {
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
