//! What the caller knows about an input that its content does not say.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use ninefold::{Puzzle, Shape};

use crate::alphabet::Alphabet;
use crate::cause::{BadSetting, Unreadable};

/// The boxes of the grids in an input. It displays as `2x3`, `none` or `usual`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Boxes {
    /// As the input draws or states them; else the squarest, wider than tall.
    #[default]
    Usual,
    /// None: Latin squares.
    None,
    /// This many rows by this many columns, which also fixes the side.
    Sized(usize, usize),
}

impl Boxes {
    /// What a reader must be told, beside the side, to arrive at this shape.
    pub fn of(shape: Shape) -> Boxes {
        let is_usual = shape == Shape::CLASSIC || Shape::new(shape.side()) == Ok(shape);
        match shape.boxes() {
            _ if is_usual => Boxes::Usual,
            Some((rows, columns)) => Boxes::Sized(rows, columns),
            None => Boxes::None,
        }
    }

    /// The puzzle's boxes, if they are lost in its [line](crate::write::line()): they are not the
    /// usual ones, and it is no variant, whose text states its own.
    #[inline]
    pub fn unstated_by_line(puzzle: &Puzzle) -> Option<Boxes> {
        Some(Boxes::of(puzzle.shape())).filter(|&it| it != Boxes::Usual && !puzzle.is_variant())
    }

    /// The shape with these boxes and this side. Where neither fixes the side, it is 9.
    pub fn shape(self, side: Option<usize>) -> Result<Shape, BadSetting> {
        let shape = match (self, side) {
            (Boxes::Sized(rows, columns), Some(side)) if rows.saturating_mul(columns) != side => {
                return Err(BadSetting(format!("boxes of {self} do not make a side of {side}")));
            }
            (Boxes::Sized(rows, columns), _) => Shape::with_boxes(rows, columns),
            (Boxes::None, side) => Shape::latin(side.unwrap_or(9)),
            (Boxes::Usual, side) => Shape::new(side.unwrap_or(9)),
        };
        shape.map_err(|error| BadSetting(error.to_string()))
    }

    /// Reads a field such as `3x2` or `none`. Anything else, such as a count of boxes, is `Usual`.
    pub(crate) fn named(text: &str) -> Boxes {
        let sizes = text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
        match Vec::from_iter(sizes)[..] {
            [rows, columns] => Boxes::Sized(rows, columns),
            _ if text.eq_ignore_ascii_case("none") => Boxes::None,
            _ => Boxes::Usual,
        }
    }
}

impl fmt::Display for Boxes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Boxes::Usual => f.write_str("usual"),
            Boxes::None => f.write_str("none"),
            Boxes::Sized(rows, columns) => write!(f, "{rows}x{columns}"),
        }
    }
}

/// From what it displays as.
impl FromStr for Boxes {
    type Err = BadSetting;

    fn from_str(text: &str) -> Result<Boxes, BadSetting> {
        let sides = text.split_once(['x', 'X']);
        match (text, sides.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok())))
        {
            ("usual", _) => Ok(Boxes::Usual),
            ("none", _) => Ok(Boxes::None),
            (_, Some((rows, columns))) => match Shape::with_boxes(rows, columns) {
                Ok(_) => Ok(Boxes::Sized(rows, columns)),
                Err(error) => Err(BadSetting(error.to_string())),
            },
            _ => Err(BadSetting("expected rows by columns, such as 2x3, or none".into())),
        }
    }
}

/// Which columns of a table, or keys of JSON, hold answers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answers {
    /// Those with a name such as `solution` or `prediction`, and any other that holds a filled
    /// grid.
    All,
    /// Those with these names, or with these numbers from 1.
    Named(Vec<String>),
}

/// How to read an input, where its content would mislead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputFormat {
    /// As its content suggests.
    #[default]
    Auto,
    /// Every line that is not empty or a comment is a puzzle.
    Line,
    /// Grids with a row on each line, of digits or of pencil marks.
    Grid,
    /// Grids from a saved game, whose pencil marks are the player's notes.
    Sdx,
    /// A table with a puzzle in each row, and any usual delimiter.
    Csv,
    /// JSON, JSON Lines or array literals.
    Json,
    /// OpenSudoku's XML.
    OpenSudoku,
    /// A workbook: xlsx, xls or ods.
    Xlsx,
    /// ISS text in which a puzzle may span lines, and ends at an empty one.
    Iss,
}

ninefold::ids!(InputFormat {
    Auto => "auto",
    Line => "line",
    Grid => "grid",
    Sdx => "sdx",
    Csv => "csv",
    Json => "json",
    OpenSudoku => "xml",
    Xlsx => "xlsx",
    Iss => "iss",
});

impl InputFormat {
    /// The format that a file's name settles. Only `.sdx` does: a saved game in which nothing has been
    /// entered looks just like a puzzle of pencil marks.
    pub fn of_file(path: &Path) -> InputFormat {
        let is_saved_game = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("sdx"));
        if is_saved_game { InputFormat::Sdx } else { InputFormat::Auto }
    }

    pub(crate) fn has_grids_only(self) -> bool {
        matches!(self, InputFormat::Grid | InputFormat::Sdx)
    }
}

/// A character encoding, such as Windows-1252 or Shift JIS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding with this name in the [Encoding Standard](https://encoding.spec.whatwg.org),
    /// such as `windows-1252`, `latin1`, `utf-16le` or `shift_jis`.
    pub fn named(name: &str) -> Option<Encoding> {
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Encoding)
    }
}

/// What the caller knows about an input. Whatever is not set is found from the content.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    side: Option<usize>,
    pub(crate) format: InputFormat,
    pub(crate) column: Option<String>,
    pub(crate) alphabet: Option<Alphabet>,
    pub(crate) encoding: Option<Encoding>,
    pub(crate) answers: Option<Answers>,
    boxes: Boxes,
}

impl ReadOptions {
    /// Options that leave everything to the content.
    pub fn new() -> ReadOptions {
        ReadOptions::default()
    }

    /// Reads every grid as one of this side.
    #[must_use]
    pub fn side(self, side: usize) -> ReadOptions {
        ReadOptions { side: Some(side), ..self }
    }

    /// Gives every grid these boxes.
    #[must_use]
    pub fn boxes(self, boxes: Boxes) -> ReadOptions {
        ReadOptions { boxes, ..self }
    }

    /// Reads the input as this format.
    #[must_use]
    pub fn format(self, format: InputFormat) -> ReadOptions {
        ReadOptions { format, ..self }
    }

    /// Reads the input as this format, unless one has been set.
    #[must_use]
    pub fn or_format(self, format: InputFormat) -> ReadOptions {
        if self.format == InputFormat::Auto { self.format(format) } else { self }
    }

    /// Takes the puzzles from this column of a table: its name, or its number from 1.
    #[must_use]
    pub fn column(self, column: impl Into<String>) -> ReadOptions {
        ReadOptions { column: Some(column.into()), ..self }
    }

    /// Reads grids above 9x9 in this alphabet.
    #[must_use]
    pub fn alphabet(self, alphabet: Alphabet) -> ReadOptions {
        ReadOptions { alphabet: Some(alphabet), ..self }
    }

    /// Reads text in this encoding, and not as UTF-8. A byte order mark overrules both.
    #[must_use]
    pub fn encoding(self, encoding: Encoding) -> ReadOptions {
        ReadOptions { encoding: Some(encoding), ..self }
    }

    /// Has each record's [`answers`](crate::Record::answers) read.
    #[must_use]
    pub fn answers(self, answers: Answers) -> ReadOptions {
        ReadOptions { answers: Some(answers), ..self }
    }

    /// The known side, brought within the limits.
    pub(crate) fn likely_side(&self) -> Option<usize> {
        self.known_side().map(|side| side.clamp(Shape::MIN_SIDE, Shape::MAX_SIDE))
    }

    /// The side that the caller has given, by itself or through the boxes.
    #[inline]
    pub(crate) fn known_side(&self) -> Option<usize> {
        match self.boxes {
            Boxes::Sized(rows, columns) => self.side.or(Some(rows.saturating_mul(columns))),
            _ => self.side,
        }
    }

    /// Fails if the caller's side or boxes differ from a shape that the options cannot override, such
    /// as a variant's, on which its rules depend.
    pub fn agree_with(&self, shape: Shape) -> Result<(), Unreadable> {
        match self.known_side() {
            Some(side) if side != shape.side() => {
                Err(Unreadable::new(format!("this puzzle is {shape}, not {side}x{side}")))
            }
            _ if self.shape(shape.side(), Boxes::of(shape)) != Ok(shape) => Err(Unreadable::new(
                "this puzzle states its own regions, which are not the boxes that were asked for",
            )),
            _ => Ok(()),
        }
    }

    /// The shape of a grid. `stated` is what the input says of its boxes; the options override it.
    #[inline]
    pub(crate) fn shape(&self, side: usize, stated: Boxes) -> Result<Shape, Unreadable> {
        let is_usual = (self.boxes, stated) == (Boxes::Usual, Boxes::Usual);
        match self.side {
            None | Some(9) if side == 9 && is_usual => Ok(Shape::CLASSIC),
            _ => self.other_shape(side, stated),
        }
    }

    fn other_shape(&self, side: usize, stated: Boxes) -> Result<Shape, Unreadable> {
        let shape = match if self.boxes == Boxes::Usual { stated } else { self.boxes } {
            Boxes::Usual => Shape::new(side),
            Boxes::None => Shape::latin(side),
            Boxes::Sized(rows, columns) => Shape::with_boxes(rows, columns),
        }?;
        let expected = self.side.filter(|&stated| stated != side).unwrap_or(shape.side());
        if expected != side {
            let (expected, found) = (expected.saturating_mul(expected), side * side);
            return Err(Unreadable::new(format!("expected {expected} cells, found {found}")));
        }
        Ok(shape)
    }
}
