use std::collections::HashSet;

use crate::*;

#[test]
fn a_graded_set_is_shared_among_its_levels_in_order() {
    let puzzles = run("generate -n 8 --level easy,hard,medium", "").stdout;
    let rated = run("rate", puzzles);
    let levels = Vec::from_iter(rated.lines().iter().map(|line| &line[86..]));
    assert_eq!(levels, ["easy", "easy", "easy", "hard", "hard", "hard", "medium", "medium"]);
    assert_eq!(run("generate --level easy,easy,expert", "").lines().len(), 3);
}

#[test]
fn a_seed_gives_the_same_on_any_number_of_threads_and_no_seed_does_not() {
    for wish in ["-n 500", "-n 30 --level hard,expert --format json", "-n 900 --size 4"] {
        let on = |threads| run(&format!("generate {wish} --seed 5 --threads {threads}"), "").stdout;
        assert!(
            on(1) == on(7)
                && on(1).lines().count() == HashSet::<&str>::from_iter(on(1).lines()).len()
        );
    }
    assert!(
        run("generate -n 90 --seed 5", "").stdout.starts_with(&run("generate --seed 5", "").stdout)
    );
    assert_ne!(run("generate", "").stdout, run("generate", "").stdout);
}

#[test]
fn tables_carry_the_solution_the_clues_and_the_rating() {
    let object =
        run("generate --rating 4.2 --clues 27-28 --seed 1 --format json", "").objects().remove(0);
    let puzzle = object["puzzle"].as_str().unwrap();
    assert_eq!(object["solution"], run(&format!("solve {puzzle}"), "").lines()[0]);
    assert_eq!(object["clues"], 81 - puzzle.matches('.').count());
    assert!(object["rating"] == 4.2 && object["level"] == "hard" && object["status"] == "unique");

    let table = run("generate -n 3 --size 6 --level easy --format csv", "");
    assert_eq!(table.lines()[0], "puzzle,status,solution,clues,rating,effort,level,technique");
    assert_eq!(run("check", table.stdout).lines(), ["unique"; 3]);
}

#[test]
fn every_format_reads_back() {
    for options in
        ["--size 4", "--size 16 --level easy", "--size 16 --level easy --alphabet 0-F", ""]
    {
        let made =
            |format| run(&format!("generate -n 4 --seed 2 {options} --format {format}"), "").stdout;
        for format in ["line", "grid", "csv", "json"] {
            assert_eq!(run("convert", made(format)).stdout, made("line"), "{options} {format}");
        }
    }
}

#[test]
fn an_impossible_wish_is_refused_before_anything_is_written() {
    let wishes =
        ["--clues 16", "--size 4 --level easy,extreme", "--level easy --minimal", "--rating 5-4"];
    for wish in wishes.into_iter().chain([
        "--size 36 --alphabet A-P",
        "--size 9 --boxes 2x3",
        "-n 1 --level easy,hard",
    ]) {
        let run = run(&format!("generate {wish} --format csv"), "");
        assert!(run.status == 2 && run.stdout.is_empty() && !run.stderr.is_empty(), "{wish}");
    }
}

#[test]
fn text_is_not_written_under_a_documents_name() {
    let run = run("generate -o missing/puzzles.pdf", "");
    assert!(run.status == 2 && run.stderr.contains("ninefold print"));
}

#[test]
fn a_rare_wish_gives_what_it_found_and_obeys_the_time_out() {
    let none = run("generate --clues 17 --timeout 0.1", "");
    assert!(none.status == 1 && none.stdout.is_empty() && none.stderr.contains("found 0 of 1"));
    let some = run("generate -n 100000 --size 4 --clues 14 --timeout 0.5", "");
    // 288 solutions, and 8 pairs of cells to leave blank.
    assert!(some.status == 1 && (1..=288 * 8).contains(&some.lines().len()), "{}", some.stderr);
}

#[test]
fn variants_read_back_as_unique_from_every_format_that_holds_them() {
    for variant in ninefold::Variant::all().map(ninefold::Variant::id) {
        let wish = format!("generate -n 2 --variant {variant} --seed 4");
        let solutions = run("solve", run(&wish, "").stdout).stdout;
        assert!(solutions.len() == 2 * 82 && !solutions.contains("multiple"), "{solutions}");
        for format in ["link", "fpuzzles", "iss", "json", "csv"] {
            let written = run(&format!("{wish} --format {format} --threads 3"), "").stdout;
            assert_eq!(
                run("solve --format line", written).stdout,
                solutions,
                "{variant} as {format}"
            );
        }
        assert!(run(&format!("{wish} --format grid"), "").stdout.contains("f-puzzles.com"));
        assert!(run(&format!("{wish} --format line"), "").stderr.contains("cannot hold"));
    }
}

#[test]
fn killers_are_made_at_each_level_and_rate_as_that() {
    let made = run("generate --variant killer --level easy,medium,hard,expert --seed 1", "").stdout;
    let levels =
        run("rate --format json", &made).objects().into_iter().map(|it| it["level"].clone());
    assert_eq!(Vec::from_iter(levels), ["easy", "medium", "hard", "expert"]);
}
