use serde_json::json;

use crate::*;

#[test]
fn blank_grids_have_their_known_counts() {
    assert_eq!(run("count ................", "").stdout, "288\n");
    assert_eq!(run("count ................ --boxes none", "").stdout, "576\n");
    assert_eq!(run("count", ".".repeat(25)).stdout, "161280\n");
}

#[test]
fn a_count_that_stops_at_its_limit_says_so() {
    assert_eq!(run("count", BLANK).stdout, "1000000+\n");
    assert_eq!(run("count --limit 2", format!("{BLANK}\n{INKALA}")).lines(), ["2+", "1"]);
    let object = &run("count --limit 288 --format json", "................").objects()[0];
    assert_eq!(
        (&object["count"], &object["exact"], &object["status"]),
        (&json!(288), &json!(false), &json!("multiple"))
    );
}

#[test]
fn a_count_of_zero_is_an_answer() {
    let run = run("count", CLASHING);
    assert_eq!((run.status, run.stdout.as_str()), (0, "0\n"));
    assert!(run.stderr.contains("two 6s in row 2"));
}

#[test]
fn a_count_split_over_threads_is_exact() {
    // One first row out of 720, so a 720th of the 812,851,200 Latin squares of side 6.
    let first_row = format!("{:.<36}", "123456");
    let loose = INKALA.replacen(['8', '3', '6', '7'], ".", 4);
    let expected = run("count --limit 0 --threads 1", &loose).stdout;
    assert!(expected.trim().parse::<u64>().unwrap() > 400_000, "{expected}");
    for threads in [2, 5] {
        assert_eq!(run(&format!("count --limit 0 --threads {threads}"), &loose).stdout, expected);
    }
    assert_eq!(run("count --limit 0 --threads 3 --boxes none", first_row).stdout, "1128960\n");
}

#[test]
fn an_endless_count_times_out() {
    for threads in [1, 3] {
        let run = run(&format!("count --limit 0 --timeout 0.2 --threads {threads}"), BLANK);
        assert_eq!((run.status, run.stdout.as_str()), (1, "timeout\n"));
    }
}
