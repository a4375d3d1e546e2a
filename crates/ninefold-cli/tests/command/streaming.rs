use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::*;

#[test]
fn a_program_that_waits_gets_each_answer() {
    let mut child = ninefold()
        .arg("solve")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut stdin, mut stdout) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (line, answer) in
        [(INKALA, INKALA_SOLVED), (&INKALA[1..], "unreadable"), (CLASHING, "none")]
    {
        writeln!(stdin, "{line}").unwrap();
        assert_eq!(stdout.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let mut child = ninefold()
        .args(["solve", "--all", BLANK])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((first.len(), output.status.code(), output.stderr.len()), (84, Some(0), 0));
}

#[test]
fn the_output_is_the_same_on_any_threads_and_in_any_order() {
    let input = assorted(6000);
    let expected = run("solve --threads 1", &input);
    for kind in ["multiple", "none"] {
        assert!(expected.stdout.contains(kind));
    }
    for threads in [2, 3, 16] {
        let run = run(&format!("solve --threads {threads}"), &input);
        assert!((run.stdout, run.stderr) == (expected.stdout.clone(), expected.stderr.clone()));
    }
    let backward: Vec<&str> = input.lines().rev().collect();
    assert!(run("solve", backward.join("\n")).stdout.lines().rev().eq(expected.stdout.lines()));
    for (line, answer) in input.lines().zip(expected.lines()).take(8) {
        assert_eq!(run("solve", line).lines(), [answer]);
    }
}

#[test]
fn long_listings_keep_their_order_on_many_threads() {
    let input = format!("{BLANK}\n").repeat(6);
    let listing =
        |threads| run(&format!("solve --all --limit 60000 --threads {threads}"), &input).stdout;
    assert!(listing(1) == listing(6));
}
