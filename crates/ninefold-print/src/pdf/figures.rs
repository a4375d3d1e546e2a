//! Figures as PDF operators.

use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

use crate::drawing::figure::{Figure, Pen, Segment};
use crate::drawing::ink::Ink;
use crate::drawing::{Point, rounded};

pub fn write(content: &mut Content, figures: &[Figure]) {
    for alike in figures.chunk_by(|a, b| (a.fill, a.pen) == (b.fill, b.pen)) {
        let Figure { fill, pen, .. } = alike[0];
        content.save_state();
        match fill.map(channels) {
            Some([red, green, blue]) if red != green || green != blue => {
                content.set_fill_rgb(red, green, blue)
            }
            Some([grey, ..]) => content.set_fill_gray(grey),
            None => content,
        };
        pen.into_iter().for_each(|pen| set_pen(content, pen));
        for figure in alike {
            write_path(content, &figure.path);
            match (fill, pen) {
                (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
                (Some(_), None) => content.fill_nonzero(),
                (None, _) => content.stroke(),
            };
        }
        content.restore_state();
    }
}

fn set_pen(content: &mut Content, Pen { ink, width, dashes, is_round }: Pen) {
    match channels(ink) {
        [red, green, blue] if red != green || green != blue => {
            content.set_stroke_rgb(red, green, blue)
        }
        // Grey is set as grey and not as RGB, so that a printer uses only black ink.
        [grey, ..] => content.set_stroke_gray(grey),
    };
    content.set_line_width(rounded(width));
    if let Some(lengths) = dashes {
        content.set_dash_pattern(lengths.map(rounded), 0.0);
    }
    if is_round {
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    }
}

fn write_path(content: &mut Content, path: &[Segment]) {
    let flipped = |Point { x, y }| Point { x: rounded(x), y: -rounded(y) };
    for segment in path {
        match *segment {
            Segment::Move(to) => content.move_to(flipped(to).x, flipped(to).y),
            Segment::Line(to) => content.line_to(flipped(to).x, flipped(to).y),
            Segment::Curve(points) => {
                let [a, b, to] = points.map(flipped);
                content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y)
            }
            Segment::Close => content.close_path(),
            Segment::Rectangle([from, to]) => {
                let Point { x: width, y: height } = to - from;
                content.rect(flipped(from).x, flipped(to).y, rounded(width), rounded(height))
            }
        };
    }
}

fn channels(ink: Ink) -> [f32; 3] {
    ink.rgb().map(|it| rounded(f32::from(it) / 255.0))
}
