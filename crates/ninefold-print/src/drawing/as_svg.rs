//! Figures as SVG elements.

use std::fmt;

use crate::drawing::figure::{Figure, Pen, Segment};
use crate::drawing::ink::Ink;

impl Figure {
    /// The figure as a `<path>` element. `paint` gives the text of a colour, such as `#c6c6c6`.
    pub fn svg(&self, paint: fn(Ink) -> String) -> String {
        let mut svg = String::from("<path d=\"");
        for segment in &self.path {
            let (letter, points) = match segment {
                &Segment::Rectangle([from, to]) => {
                    let [left, top, right, bottom] = [from.x, from.y, to.x, to.y].map(Short);
                    svg += &format!("M{left} {top}H{right}V{bottom}H{left}Z");
                    continue;
                }
                Segment::Move(to) => ('M', std::slice::from_ref(to)),
                Segment::Line(to) => ('L', std::slice::from_ref(to)),
                Segment::Curve(points) => ('C', &points[..]),
                Segment::Close => ('Z', &[][..]),
            };
            svg.push(letter);
            points.iter().for_each(|it| svg += &format!("{} {} ", Short(it.x), Short(it.y)));
            svg.truncate(svg.trim_end().len());
        }
        svg += &format!("\" fill=\"{}\"", self.fill.map_or("none".into(), paint));
        if let Some(Pen { ink, width, dashes, is_round }) = self.pen {
            svg += &format!(" stroke=\"{}\" stroke-width=\"{}\"", paint(ink), Short(width));
            if let Some([dash, gap]) = dashes {
                svg += &format!(" stroke-dasharray=\"{} {}\"", Short(dash), Short(gap));
            }
            if is_round {
                svg += " stroke-linecap=\"round\" stroke-linejoin=\"round\"";
            }
        }
        svg + "/>\n"
    }
}

/// Displays a length with two decimals, or with none if it is whole.
pub struct Short(pub f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding 0 turns -0 into 0.
        let length = (self.0 * 100.0).round() / 100.0 + 0.0;
        write!(f, "{length:.0$}", if length.fract() == 0.0 { 0 } else { 2 })
    }
}
