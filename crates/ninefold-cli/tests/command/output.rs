use std::fs;
use std::path::Path;

use crate::*;

fn run_in(folder: &Path, arguments: &str) -> Run {
    let mut command = ninefold();
    command.current_dir(folder).args(arguments.split_whitespace());
    finish(command, "")
}

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn read(folder: &Path, name: &str) -> Option<String> {
    fs::read_to_string(folder.join(name)).ok()
}

#[test]
fn the_file_replaces_the_old_one_and_its_name_picks_the_format() {
    let folder = folder_with(&[("in", INKALA), ("out", "old")]);
    let folder = folder.path();
    assert_eq!(run_in(folder, "solve in -o out").stdout, "");
    assert_eq!(
        (read(folder, "out"), read(folder, "out.partial")),
        (Some(format!("{INKALA_SOLVED}\n")), None)
    );
    run_in(folder, "solve in -o out.csv");
    assert!(read(folder, "out.csv").unwrap().starts_with("puzzle,"));
}

#[test]
fn an_input_is_never_replaced() {
    let folder = folder_with(&[("in", INKALA), ("out.partial", INKALA)]);
    for arguments in ["solve in -o ./in", "solve out.partial -o out"] {
        let run = run_in(folder.path(), arguments);
        assert!(run.status == 2 && run.stderr.contains("is also an input"));
    }
    assert_eq!(["in", "out.partial"].map(|name| read(folder.path(), name).unwrap()), [INKALA; 2]);
}

#[test]
fn the_old_file_stands_when_an_input_is_lost() {
    let folder = folder_with(&[("in", INKALA), ("out", "old")]);
    let folder = folder.path();
    assert_eq!(run_in(folder, "solve in missing -o out").status, 2);
    assert_eq!(read(folder, "out").unwrap(), "old");
    assert_eq!(read(folder, "out.partial").unwrap().trim(), INKALA_SOLVED);
    assert!(
        run_in(folder, "solve in -o nowhere/out")
            .stderr
            .starts_with("ninefold: cannot write nowhere/out: ")
    );
}

/// A run that has three results in `out.partial`, and will never have the fourth.
fn stuck_run() -> (tempfile::TempDir, std::process::Child) {
    let folder =
        folder_with(&[("in", &format!("{INKALA}\n{INKALA}\n{INKALA}\n{BLANK}\n")), ("out", "old")]);
    // Tests that run as a background job would pass on that Ctrl-C is to be ignored.
    let mut command = if cfg!(target_os = "linux") { Command::new("env") } else { ninefold() };
    if cfg!(target_os = "linux") {
        command.args(["--default-signal=INT", env!("CARGO_BIN_EXE_ninefold")]);
    }
    command.current_dir(&folder).args(["count", "--limit", "0", "in", "-o", "out"]);
    let mut child = command.stderr(std::process::Stdio::piped()).spawn().unwrap();
    let has_results = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        read(folder.path(), "out.partial").as_deref() == Some("1\n1\n1\n")
    });
    if !has_results {
        child.kill().and_then(|()| child.wait()).unwrap();
        panic!("no results came");
    }
    (folder, child)
}

#[test]
fn finished_results_survive_a_killed_run() {
    let (folder, mut child) = stuck_run();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(
        ["out", "out.partial"].map(|it| read(folder.path(), it).unwrap()),
        ["old", "1\n1\n1\n"]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_says_where_the_results_are() {
    use std::os::unix::process::ExitStatusExt;
    for signal in [2, 15] {
        let (folder, child) = stuck_run();
        Command::new("bash")
            .arg("-c")
            .arg(format!("kill -{signal} {}", child.id()))
            .status()
            .unwrap();
        let output = child.wait_with_output().unwrap();
        let message = "ninefold: interrupted; out is unchanged, and the finished results are in out.partial\n";
        assert_eq!(
            (output.status.signal(), &output.stderr[..]),
            (Some(signal), message.as_bytes())
        );
        assert_eq!(
            ["out", "out.partial"].map(|it| read(folder.path(), it).unwrap()),
            ["old", "1\n1\n1\n"]
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_fills_leaves_whole_rows_or_nothing() {
    let folder = folder_with(&[("in", &format!("{INKALA}\n").repeat(5000)), ("out", "old")]);
    let limited = |arguments| run_limited(folder.path(), "-f 200", arguments);
    let run = limited("solve in -o out");
    assert!(
        run.status == 2
            && run
                .stderr
                .ends_with("out is unchanged, and the finished results are in out.partial\n")
    );
    let rows = read(folder.path(), "out.partial").unwrap();
    assert!(!rows.is_empty() && rows.lines().all(|row| row == INKALA_SOLVED));
    let run = limited("print --blank 2000 -o out.svg");
    assert!(run.status == 2 && run.stderr.ends_with("out.svg was not written\n"), "{}", run.stderr);
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let run = run("solve -o /dev/full", INKALA);
    assert_eq!(
        (run.status, run.stderr.as_str()),
        (2, "ninefold: cannot write /dev/full: No space left on device\n")
    );
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let name = "=1+1\x1b[31m";
    let folder = folder_with(&[(name, CLASHING)]);
    let csv = run_in(folder.path(), &format!("solve {name} --format csv"));
    assert!(csv.stdout.contains(",'=1+1") && !csv.stderr.contains('\x1b'));
    assert!(!run_in(folder.path(), &format!("solve {name} --format grid")).stdout.contains('\x1b'));
    assert_eq!(
        run_in(folder.path(), &format!("solve {name} --format json")).objects()[0]["file"],
        name
    );
}

#[test]
fn an_earlier_runs_results_are_set_aside() {
    let folder =
        folder_with(&[("in", INKALA), ("out.partial", "second"), ("out.partial.1", "first")]);
    let folder = folder.path();
    assert!(run_in(folder, "solve in -o out").stderr.contains("now in out.partial.2"));
    assert_eq!(
        ["out", "out.partial.1", "out.partial.2"].map(|it| read(folder, it).unwrap()),
        [&format!("{INKALA_SOLVED}\n"), "first", "second"]
    );
    assert!(run_in(folder, "solve in out.partial -o out").stderr.contains("is also an input"));
    assert_eq!(read(folder, "out.partial"), None);
}

#[test]
fn the_old_file_stands_when_nothing_could_be_read_or_it_is_read_only() {
    let folder = folder_with(&[("in", INKALA), ("bad", &INKALA[1..]), ("out", "old")]);
    let folder = folder.path();
    for arguments in ["solve bad -o out", "print bad --blank 1 --format pdf -o out"] {
        let run = run_in(folder, arguments);
        assert!(run.status == 2 && run.stderr.ends_with("out is unchanged\n"), "{}", run.stderr);
    }
    let mut permissions = folder.join("out").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.join("out"), permissions).unwrap();
    assert_eq!(run_in(folder, "solve in -o out").status, 2);
    assert_eq!((read(folder, "out").unwrap().as_str(), read(folder, "out.partial")), ("old", None));
}

/// Only root can give the old file away, so for anyone else the owner is the same anyway.
#[cfg(unix)]
#[test]
fn the_new_file_has_the_old_ones_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let folder = folder_with(&[("in", INKALA), ("out", "old")]);
    let out = folder.path().join("out");
    let _ = chown(&out, Some(4321), Some(4321));
    let owner = || out.metadata().map(|it| (it.uid(), it.gid())).unwrap();
    let before = owner();
    assert_eq!((run_in(folder.path(), "solve in -o out").status, owner()), (0, before));
}

#[test]
fn a_workbook_keeps_grids_and_text_as_they_are() {
    let puzzle = INKALA.replace('.', "0");
    let folder =
        folder_with(&[("in.csv", &format!("id,puzzle,note,rank\n007,{puzzle},=1+1,2.5\n"))]);
    assert_eq!(run_in(folder.path(), "solve in.csv -o out.xlsx").status, 0);
    assert!(fs::read(folder.path().join("out.xlsx")).unwrap().starts_with(b"PK"));
    let row = run_in(folder.path(), "count out.xlsx --format csv").lines()[1].to_owned();
    assert!(row.starts_with(&format!("007,{puzzle},'=1+1,2.5,unique,{INKALA_SOLVED},")), "{row}");
}

#[cfg(unix)]
#[test]
fn a_closed_pipe_keeps_the_status_so_far() {
    let folder = folder_with(&[("in", &format!("{AMBIGUOUS}\n").repeat(5000))]);
    let mut command = Command::new("bash");
    let script = "set -o pipefail; \"$0\" check in | head -1";
    command.current_dir(&folder).args(["-c", script, env!("CARGO_BIN_EXE_ninefold")]);
    assert_eq!(finish(command, "").status, 1);
}

#[test]
fn two_runs_do_not_share_a_file() {
    let folder = folder_with(&[("in", INKALA)]);
    let first_run = fs::File::create(folder.path().join("out.partial")).unwrap();
    first_run.lock().unwrap();
    assert_eq!(
        run_in(folder.path(), "solve in -o out").stderr,
        "ninefold: another run is writing out\n"
    );
}

/// Runs under `ulimit` with these options.
#[cfg(target_os = "linux")]
fn run_limited(folder: &Path, limit: &str, arguments: &str) -> Run {
    let mut command = Command::new("bash");
    command.current_dir(folder).arg("-c");
    command.arg(format!("trap '' XFSZ; ulimit {limit}; \"$0\" {arguments}"));
    command.arg(env!("CARGO_BIN_EXE_ninefold"));
    finish(command, "")
}

#[cfg(target_os = "linux")]
#[test]
fn a_cap_on_memory_means_fewer_threads_or_a_refusal() {
    let folder = folder_with(&[("in", &format!("{INKALA}\n").repeat(5000))]);
    let limited = |arguments| run_limited(folder.path(), "-v 250000", arguments);
    let run = limited("solve in --threads 200");
    assert_eq!((run.status, run.lines().len(), run.stderr.as_str()), (0, 5000, ""));
    let run = limited("print --blank 50000 --fillable -o out.pdf");
    assert!(run.status == 2 && run.stderr.contains("too little memory"), "{}", run.stderr);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
