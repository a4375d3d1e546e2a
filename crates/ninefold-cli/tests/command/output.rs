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

#[test]
fn finished_results_survive_a_killed_run() {
    let folder =
        folder_with(&[("in", &format!("{INKALA}\n{INKALA}\n{INKALA}\n{BLANK}\n")), ("out", "old")]);
    let folder = folder.path();
    let mut child = ninefold()
        .current_dir(folder)
        .args(["count", "--limit", "0", "in", "-o", "out"])
        .spawn()
        .unwrap();
    let has_results = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        read(folder, "out.partial").as_deref() == Some("1\n1\n1\n")
    });
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(has_results);
    assert_eq!(read(folder, "out").unwrap(), "old");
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
fn a_run_without_results_keeps_an_earlier_runs() {
    let folder = folder_with(&[("in", INKALA), ("out.partial", &"kept\n".repeat(99))]);
    let folder = folder.path();
    assert_eq!(run_in(folder, "solve 2024-12-25_1200_0001_01.txt -o out").status, 2);
    assert_eq!((read(folder, "out"), read(folder, "out.partial").unwrap().len()), (None, 495));
    run_in(folder, "solve in -o out");
    assert_eq!(read(folder, "out").unwrap().trim(), INKALA_SOLVED);
    assert!(run_in(folder, "solve in out.partial -o out").stderr.contains("is also an input"));
    assert_eq!(read(folder, "out.partial"), None);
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
