use image::imageops;
use ninefold::Shape;
use ninefold_pictures::Refusal;

use crate::*;

fn refusal(drawing: &Drawing) -> Refusal {
    Scan::of(&drawing.png()).unwrap_err()
}

#[test]
fn cages_are_refused() {
    let mut drawing = Drawing::of(&winged());
    for (x, y) in [(0.0, 3.0), (3.0, 2.0), (6.0, 4.0), (5.0, 6.0), (1.0, 7.0)] {
        for dash in 0..12 {
            let along = 0.15 + 0.155 * dash as f32;
            drawing.rectangle([x + along, y + 0.1], [0.09, 0.025], BLACK);
            drawing.rectangle([x + along, y + 0.9], [0.09, 0.025], BLACK);
            drawing.rectangle(
                [x + 0.1 + 1.8 * (dash / 6) as f32, y + 0.15 + 0.14 * (dash % 6) as f32],
                [0.025, 0.08],
                BLACK,
            );
        }
        drawing.rectangle([x + 0.22, y + 0.18], [0.34, 0.26], [255; 3]);
        drawing.text([x + 0.22, y + 0.18], 0.28, "12", BLACK);
    }
    assert_eq!(refusal(&drawing), Refusal::Variant);
}

#[test]
fn lines_are_refused() {
    let mut drawing = Drawing::of(&winged());
    drawing.rectangle([3.5, 3.5], [5.0, 0.25], [170; 3]);
    drawing.rectangle([6.0, 2.5], [3.0, 0.25], [170; 3]);
    assert_eq!(refusal(&drawing), Refusal::Variant);
}

#[test]
fn irregular_regions_are_refused() {
    let mut drawing = Drawing::of(&winged());
    // Two pairs of boxes each swap a cell. `way` leads from the old border to the new one.
    for (x, y, way) in [(3.0, 0.5, -1.0), (3.0, 2.5, 1.0), (6.0, 6.5, -1.0), (6.0, 8.5, 1.0)] {
        drawing.rectangle([x, y], [0.1, 0.93], [255; 3]);
        drawing.rectangle([x, y], [0.025, 1.0], BLACK);
        drawing.rectangle([x + way, y], [0.07, 1.0], BLACK);
        drawing.rectangle([x + way / 2.0, y + 0.5], [1.0, 0.07], BLACK);
        drawing.rectangle([x + way / 2.0, y - 0.5], [1.0, 0.07], BLACK);
    }
    assert_eq!(refusal(&drawing), Refusal::Irregular);
}

#[test]
fn an_empty_grid_is_refused() {
    assert_eq!(refusal(&Drawing::of(&Puzzle::blank(Shape::CLASSIC))), Refusal::Empty);
}

#[test]
fn letters_are_refused() {
    let mut drawing = Drawing::of(&Puzzle::blank(Shape::CLASSIC));
    for (index, &value) in winged().values().iter().enumerate().filter(|it| *it.1 > 0) {
        drawing.write(index / 9, index % 9, &"-NUMERACYK"[usize::from(value)..][..1], BLACK);
    }
    assert_eq!(refusal(&drawing), Refusal::OtherSigns(9));
}

#[test]
fn other_sizes_are_refused_by_name() {
    for side in [8, 12, 16] {
        let mut drawing = Drawing::of(&Puzzle::blank(Shape::new(side).unwrap()));
        (0..side).for_each(|row| drawing.write(row, row * 5 % side, "4", BLACK));
        assert_eq!(refusal(&drawing), Refusal::OtherSize(side, side));
    }
}

#[test]
fn a_part_of_a_grid_is_not_read_as_a_smaller_one() {
    let page = Drawing::of(&winged()).picture;
    for (columns, rows) in [(9, 8), (7, 9), (6, 6), (4, 4), (6, 7)] {
        let picture = imageops::crop_imm(&page, 0, 0, 98 + 48 * columns, 98 + 48 * rows).to_image();
        let scan = Scan::of(&Drawing { picture }.png());
        assert!(scan.is_err() || scan.unwrap().read().puzzle().is_err(), "{columns} by {rows}");
    }
}
