use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgba, RgbaImage, imageops};
use ninefold_pictures::Refusal;

use crate::*;

const FORMATS: [ImageFormat; 4] =
    [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif];

fn png_of(picture: impl Into<DynamicImage>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

#[test]
fn every_format_gives_the_same_puzzle() {
    for format in FORMATS {
        assert_reads(&Drawing::of(&winged()).file(format), &winged());
    }
}

#[test]
fn grey_deep_and_transparent_pictures_are_read() {
    let picture = DynamicImage::from(Drawing::of(&winged()).picture);
    let grey = picture.to_luma8();
    let black_on_nothing =
        RgbaImage::from_fn(grey.width(), grey.height(), |x, y| Rgba([0, 0, 0, !grey[(x, y)][0]]));
    for file in [png_of(black_on_nothing), png_of(picture.to_rgb16()), png_of(grey)] {
        assert_reads(&file, &winged());
    }
}

#[test]
fn a_mirrored_picture_is_read_as_its_exif_data_says() {
    let mirrored = imageops::flip_horizontal(&Drawing::of(&winged()).picture);
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    let orientation_2 = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x02\0\0\0\0\0\0";
    encoder.set_exif_metadata(orientation_2.to_vec()).unwrap();
    encoder.encode_image(&mirrored).unwrap();
    assert_reads(&file, &winged());
}

#[test]
fn a_file_that_is_cut_short_is_called_damaged() {
    for format in FORMATS {
        let file = Drawing::of(&winged()).file(format);
        for length in [0, 9, 40, file.len() / 4, file.len() / 2, file.len() * 4 / 5] {
            let refusal = Scan::of(&file[..length]).unwrap_err();
            assert_eq!(refusal, Refusal::Damaged, "{format:?} at {length}");
        }
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header_alone() {
    let mut file = Drawing::of(&winged()).file(ImageFormat::Gif);
    file[6..10].fill(0x7f);
    assert_eq!(Scan::of(&file).unwrap_err(), Refusal::TooLarge(0x7f7f, 0x7f7f));
}

#[test]
fn a_picture_of_any_proportions_gets_an_answer() {
    for (width, height) in [(1, 1), (1, 3000), (30_000, 2), (7, 9), (500, 500)] {
        let stripes = RgbaImage::from_fn(width, height, |x, y| Rgba([(x * 9 + y * 5) as u8; 4]));
        assert_eq!(Scan::of(&png_of(stripes)).unwrap_err(), Refusal::NoGrid);
    }
}
