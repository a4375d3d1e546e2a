//! Photos and screenshots as input. The crate `ninefold-pictures` tests the reading itself.

use std::fs;

use image::ImageFormat;
use serde_json::json;

use crate::drawing::Drawing;
use crate::*;

const BLUE: [u8; 3] = [30, 90, 220];

fn drawn(puzzle: &str) -> Drawing {
    Drawing::of(&puzzle.parse().unwrap())
}

#[test]
fn a_picture_gives_what_its_text_gives() {
    let file = drawn(WINGED).file(ImageFormat::Jpeg);
    for command in ["solve", "count", "rate", "hint", "canonical", "convert --format json"] {
        let (from_picture, from_text) = (run(command, &file), run(command, WINGED));
        assert_eq!((from_picture.status, from_picture.stdout), (0, from_text.stdout));
        assert_eq!(from_picture.stderr, "");
    }
}

#[test]
fn a_wrong_entry_is_found_and_the_game_reads_back() {
    let mut drawing = drawn(WINGED);
    drawing.write(0, 0, "4", BLUE);
    drawing.write(1, 3, "3", BLUE);
    let saved = run("convert --format json", drawing.png());
    let entries = format!("4{}3{}", ".".repeat(11), ".".repeat(68));
    assert_eq!(saved.objects()[0]["puzzle"], WINGED);
    assert_eq!(saved.objects()[0]["entries"], entries);
    for game in [drawing.png(), saved.stdout.into_bytes()] {
        assert!(run("hint", game).stdout.contains("r1c1"));
    }
}

#[test]
fn doubtful_cells_are_listed_in_rows_and_messages() {
    let mut drawing = drawn(WINGED);
    drawing.write(0, 0, "A", [20; 3]);
    let converted = run("convert --format json", drawing.png());
    assert!(converted.stderr.contains("compare these doubtful cells with the picture: r1c1 "));
    assert_eq!(converted.objects()[0]["doubtful"], json!(["r1c1"]));
    let table = run("solve --format csv", drawing.png());
    assert!(table.lines()[0].contains(",doubtful,") && table.lines()[1].contains(",r1c1,"));
    for rows in [converted.stdout, table.stdout] {
        assert_eq!(run("solve", rows).stdout, run("solve", WINGED).stdout);
    }
}

#[test]
fn an_untrusted_reading_is_unreadable_and_gives_its_best_guess() {
    let short = WINGED.replace("61.42", "61.4.");
    let solved = run("solve --format json", drawn(&short).png());
    let row = &solved.objects()[0];
    assert_eq!((solved.status, &row["status"]), (2, &json!("unreadable")));
    assert_eq!((&row["best_guess"], &row["puzzle"]), (&json!(short), &Value::Null));
    assert!(solved.stderr.contains("several solutions") && solved.stderr.contains(&short));
    // A guess must not become a puzzle by being saved and read again.
    assert!(!run("convert", solved.stdout).stdout.contains(&short));
}

#[test]
fn a_long_list_of_doubtful_cells_is_not_taken_for_a_rule() {
    let row = json!({ "puzzle": WINGED, "doubtful": ["r1c1", "r1c2", "r2c2", "r3c2", "r3c3"] });
    let table = format!("puzzle,doubtful\n{WINGED},r1c1 r1c2 r2c2 r3c2 r3c3\n");
    for saved in [row.to_string(), table] {
        assert_eq!(run("solve", saved).stdout, run("solve", WINGED).stdout);
    }
}

#[test]
fn each_picture_gets_its_row() {
    let folder = tempfile::tempdir().unwrap();
    let whole = drawn(WINGED).png();
    for (name, file) in [("a.png", &whole[..]), ("cut.png", &whole[..900]), ("b.txt", &whole[..])] {
        fs::write(folder.path().join(name), file).unwrap();
    }
    let mut command = ninefold();
    command.current_dir(&folder).args(["convert", "a.png", "cut.png", "b.txt"]);
    let converted = finish(command, "");
    assert_eq!(converted.lines(), [WINGED, "unreadable", WINGED]);
    assert!(converted.stderr.contains("cut.png: the picture is damaged or cut short"));
}

#[test]
fn options_must_agree_with_the_picture() {
    let refused = run("solve --size 6", drawn(WINGED).png());
    assert!(refused.stderr.contains("the picture's grid is 9x9, not 6x6"), "{}", refused.stderr);
}

#[test]
fn other_kinds_of_picture_are_refused_by_name() {
    let starts: [(&[u8], _); 4] = [
        (b"BM6\x10\x0e\0\0\0\0\x006\0\0\0(\0", "BMP"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1", "AVIF"),
        (b"II*\0\x08\0\0\0\x0e\0\0\x01\x03\0\x01\0", "TIFF"),
    ];
    for (start, name) in starts {
        let refused = run("solve", start);
        assert!(refused.status == 2 && refused.stderr.contains(name), "{}", refused.stderr);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn newspaper_photos_are_read_and_seldom_misread() {
    let labels = corpus::corpus("pictures.tsv");
    let photos = labels.lines().filter(|line| line.starts_with("printed-")).step_by(2);
    let photos = Vec::from_iter(photos.map(|line| Vec::from_iter(line.split('\t'))));
    let mut command = ninefold();
    command.args(["convert", "--format", "json"]);
    command.args(photos.iter().map(|it| corpus::path("pictures").join(it[0])));
    let rows = finish(command, "").objects();
    let is_right = |(row, photo): &(&Value, &Vec<&str>)| row["puzzle"] == photo[1];
    let (right, wrong): (Vec<_>, Vec<_>) = rows.iter().zip(&photos).partition(is_right);
    assert!(right.len() * 100 >= photos.len() * 95, "{wrong:?}");
    for (row, _) in wrong {
        assert!(row["status"] == "unreadable" || row["doubtful"].is_array(), "{row}");
    }
}
