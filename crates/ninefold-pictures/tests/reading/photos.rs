use image::{ImageFormat, Rgb, RgbImage, imageops};
use ninefold::Shape;

use crate::drawing::PITCH;
use crate::*;

/// The page turned by `angle`, tilted, curved, half in shadow and out of focus, as a JPEG.
fn photo(page: &RgbImage, angle: f32) -> Vec<u8> {
    let picture = RgbImage::from_fn(800, 600, |x, y| {
        let (x, y) = ((x as f32 - 400.0) / 540.0, (y as f32 - 300.0) / 540.0);
        let depth = 1.0 + 0.3 * y - 0.1 * x;
        let (across, down) = (x / depth, y / depth + 0.012 * (7.0 * x).sin());
        let (sin, cos) = angle.sin_cos();
        let (u, v) = (across * cos - down * sin + 0.5, across * sin + down * cos + 0.5);
        let seen = imageops::sample_bilinear(page, u, v).unwrap_or(Rgb([120, 80, 50]));
        let light = if x + 0.4 * y > 0.1 { 0.55 } else { 0.9 };
        Rgb(seen.0.map(|it| (f32::from(it) * light) as u8))
    });
    Drawing { picture: imageops::fast_blur(&picture, 1.2) }.file(ImageFormat::Jpeg)
}

#[test]
fn a_tilted_curved_and_shaded_page_is_read_any_way_up() {
    let page = Drawing::of(&winged()).picture;
    for angle in [0.1, 0.5, 1.6, 3.0, 4.9] {
        assert_reads(&photo(&page, angle), &winged());
    }
}

#[test]
fn small_grids_keep_their_boxes_when_turned() {
    let wide = ".5....1...3..6.2.55.4.6..1...6....2.";
    let values = Vec::from_iter(wide.chars().map(|it| it.to_digit(10).unwrap_or(0) as u8));
    let transposed = Vec::from_iter((0..36).map(|index| values[index % 6 * 6 + index / 6]));
    let tall = Puzzle::from_values(Shape::with_boxes(3, 2).unwrap(), &transposed).unwrap();
    for puzzle in [wide.parse().unwrap(), tall, "...3.4....2.2...".parse().unwrap()] {
        for angle in [0.0, 1.5] {
            assert_reads(&photo(&Drawing::of(&puzzle).picture, angle), &puzzle);
        }
    }
}

#[test]
fn a_grid_is_found_however_much_of_the_picture_it_fills() {
    let page = Drawing::of(&winged()).picture;
    let (margin, side) = (2 * PITCH as u32, 9 * PITCH as u32);
    let cropped = imageops::crop_imm(&page, margin, margin, side, side).to_image();
    let mut desk = RgbImage::from_pixel(2600, 1700, Rgb([230; 3]));
    imageops::replace(&mut desk, &page, 1700, 200);
    for picture in [imageops::thumbnail(&cropped, 200, 200), cropped, desk] {
        assert_reads(&Drawing { picture }.png(), &winged());
    }
}

#[test]
fn of_several_grids_the_central_one_is_read() {
    let other = Drawing::of(&WINGED.chars().rev().collect::<String>().parse().unwrap()).picture;
    let grid_of = |page: &RgbImage| imageops::crop_imm(page, 84, 0, 456, 624).to_image();
    let mut picture = RgbImage::from_pixel(1200, 624, Rgb([255; 3]));
    for (page, left) in [(&other, -180), (&Drawing::of(&winged()).picture, 276), (&other, 732)] {
        imageops::replace(&mut picture, &grid_of(page), left, 0);
    }
    let scan = Scan::of(&Drawing { picture }.png()).unwrap();
    assert_eq!((scan.read().puzzle(), scan.other_grids()), (Ok(&winged()), 1));
}

#[test]
fn the_straightened_picture_is_the_upright_grid() {
    let mut drawing = Drawing::of(&winged());
    drawing.rectangle([0.5, 0.5], [0.9, 0.9], [255, 220, 120]);
    let pixels = Scan::of(&photo(&drawing.picture, 1.6)).unwrap().straightened(9);
    let is_yellow = |pixel: &[u8]| pixel[0].saturating_sub(pixel[2]) > 50;
    assert_eq!(Vec::from_iter((0..81).filter(|it| is_yellow(&pixels[4 * it..]))), [0]);
}
