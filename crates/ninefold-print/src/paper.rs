//! Lengths, paper sizes and margins, and how they are written.

use std::str::FromStr;

use crate::ParseError;

pub const MM: f32 = INCH / 25.4;
pub const INCH: f32 = 72.0;
/// The largest page that PDF readers must accept.
const LONGEST: f32 = 200.0 * INCH;

/// A length on paper. It parses from a number and a unit: `15mm`, `1.5cm`, `0.5in` or `36pt`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Length(pub(crate) f32);

/// A page's size. It parses from `a3` to `a6`, `b5`, `letter`, `legal`, or a width and a height
/// such as `6x9in` or `297x210mm`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

/// The space around a page. It parses from one length, or as in CSS from two (`20mm,15mm`: above
/// and below, then the sides) or four (top, right, bottom, left).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    pub(crate) top: f32,
    pub(crate) right: f32,
    pub(crate) bottom: f32,
    pub(crate) left: f32,
}

/// Splits `15mm` into `15` and the size of a millimetre in points. The unit may be missing.
fn split_unit(text: &str) -> (&str, Option<f32>) {
    let units = [("mm", MM), ("cm", 10.0 * MM), ("in", INCH), ("pt", 1.0)];
    let split = |(name, unit)| Some((text.trim().strip_suffix(name)?, Some(unit)));
    units.into_iter().find_map(split).unwrap_or((text, None))
}

/// Parses a length. `implied_unit` serves if the text has no unit, as for the 6 in `6x9in`. Zero
/// needs no unit.
fn points(text: &str, implied_unit: Option<f32>) -> Option<f32> {
    let (number, unit) = split_unit(text);
    let number: f32 = number.trim().parse().ok()?;
    let points = number * unit.or(implied_unit).or((number == 0.0).then_some(1.0))?;
    Some(Length::from_points(points)?.0)
}

impl Length {
    /// `None` unless it is from 0 to 200 inches. An inch is 72 points, or 25.4 mm.
    pub fn from_points(points: f32) -> Option<Length> {
        (0.0..=LONGEST).contains(&points).then_some(Length(points))
    }
}

impl Paper {
    /// A page of any size.
    pub fn new(width: Length, height: Length) -> Paper {
        Paper { width: width.0, height: height.0 }
    }
}

impl Margins {
    /// Clockwise from the top.
    pub fn new(top: Length, right: Length, bottom: Length, left: Length) -> Margins {
        Margins { top: top.0, right: right.0, bottom: bottom.0, left: left.0 }
    }
}

impl FromStr for Length {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Length, ParseError> {
        let expected = ParseError("a length with its unit (mm, cm, in or pt), such as 15mm");
        points(&text.to_lowercase(), None).map(Length).ok_or(expected)
    }
}

impl Default for Paper {
    /// A4.
    fn default() -> Paper {
        Paper { width: 210.0 * MM, height: 297.0 * MM }
    }
}

impl FromStr for Paper {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Paper, ParseError> {
        let text = text.to_lowercase();
        let size = match text.as_str() {
            "a3" => "297x420mm",
            "a4" => "210x297mm",
            "a5" => "148x210mm",
            "a6" => "105x148mm",
            "b5" => "176x250mm",
            "letter" => "8.5x11in",
            "legal" => "8.5x14in",
            size => size,
        };
        let paper = size.split_once(['x', '×']).and_then(|(width, height)| {
            Some(Paper {
                width: points(width, split_unit(height).1)?,
                height: points(height, None)?,
            })
        });
        paper.ok_or(ParseError(
            "a3 to a6, b5, letter, legal, or a size up to 200 inches with its unit, such as 6x9in",
        ))
    }
}

impl FromStr for Margins {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Margins, ParseError> {
        let lengths = text.split(',').map(|length| Ok(length.parse::<Length>()?.0));
        let [top, right, bottom, left] = match Result::<Vec<f32>, ParseError>::from_iter(lengths)?[..]
        {
            [all] => [all; 4],
            [ends, sides] => [ends, sides, ends, sides],
            [top, right, bottom, left] => [top, right, bottom, left],
            _ => return Err(ParseError("one, two or four lengths, with commas between")),
        };
        Ok(Margins { top, right, bottom, left })
    }
}
