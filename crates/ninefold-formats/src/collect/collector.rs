//! Collects the records of one input. The last record may still change, since its regions or its
//! cages can follow it.
//!
//! Text that may hold rules and was not understood puts the puzzles next to it *in doubt*: each is
//! refused unless it is sound, which means that it has exactly one solution as it stands.

use ninefold::Puzzle;

use super::titles::Titles;
use crate::cause::{Cause, Notice, Unreadable};
use crate::cells::quick;
use crate::data_signs::{digits_of_cells, is_rule_data, suggests_rules};
use crate::forms::other_fields::refuse_unless_sound;
use crate::layout::are_rule_data;
use crate::layout::soundness::is_sound;
use crate::options::{InputFormat, ReadOptions};
use crate::record::{Record, quoted};
use crate::region_map::{self, Map, map_in};
use crate::regions;
use crate::rule_names::rule_in_prose;

/// This many consecutive lines of numbers are reported, and not taken for titles.
const FEWEST_LINES_OF_DATA: usize = 3;
/// Consecutive lines without words that hold this many digits may be a puzzle, and are reported.
const FEWEST_GIVENS: usize = 17;
const MOST_NOTICES: usize = 20;

/// How a record was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// On a line of its own.
    Line,
    /// As a grid with several rows.
    Grid,
    /// As a string or a flat list in JSON or in code.
    Value,
    /// As a table's row, an XML game or an ISS paragraph. It is complete in itself, so it is never
    /// taken for another puzzle's map of regions.
    Row,
}

pub struct Collector {
    pub records: Vec<Record>,
    options: ReadOptions,
    /// Whether the last of `records` is this input's, and has not been given to the caller.
    has_last: bool,
    /// Whether the last record was written as a grid.
    is_after_grid: bool,
    /// How many records there have been.
    pub count: u64,
    titles: Titles,
    /// Unread text that may hold rules of the next puzzle.
    doubt: Option<Doubt>,
    /// A map of regions that waits for its grid, and its line.
    map: Option<(u64, Map)>,
    /// The lines of numbers since the last record or title.
    data: Option<DataLines>,
    /// The last puzzle that was written as a grid, if it had blanks. Its solution may follow.
    last_grid: Option<Puzzle>,
    notices: Vec<Notice>,
    /// How many of `notices` have been attached to a record.
    notices_attached: usize,
}

/// Text that was not understood, and may hold rules of the puzzles after it.
struct Doubt {
    /// How a message refers to the text, such as `what begins on line 12`.
    place: String,
    /// A heading such as `Killers` applies to all puzzles up to the next title, not just one.
    is_heading: bool,
    was_applied: bool,
}

/// A run of lines that hold numbers and were not understood.
#[derive(Default)]
struct DataLines {
    first_line: u64,
    /// How many of the lines pass [`is_rule_data`].
    lines: usize,
    digits: usize,
    /// Whether an error already reports these lines.
    is_reported: bool,
}

impl Collector {
    pub fn new(options: ReadOptions) -> Collector {
        Collector {
            records: Vec::new(),
            options,
            has_last: false,
            is_after_grid: false,
            count: 0,
            titles: Titles::default(),
            doubt: None,
            map: None,
            data: None,
            last_grid: None,
            notices: Vec::new(),
            notices_attached: 0,
        }
    }

    /// Whether no doubt, map, data or notice is waiting, so that [`Collector::push_plain`] will do.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.doubt.is_none()
            && self.map.is_none()
            && self.data.is_none()
            && self.notices_attached == self.notices.len()
    }

    /// The fast path of [`Collector::push`], for a line or a table's row while the collector is
    /// idle.
    #[inline]
    pub fn push_plain(&mut self, record: Record) {
        if !self.titles.is_after_puzzle_line() {
            self.titles.see_puzzle_line();
        }
        self.records.push(record);
        (self.has_last, self.count) = (true, self.count + 1);
    }

    /// Adds a record, unless it is a map of regions or the solution of the grid before it.
    pub fn push(&mut self, mut record: Record, origin: Origin) {
        self.data = None;
        let title = self.titles.take().filter(|_| matches!(origin, Origin::Grid | Origin::Value));
        if origin == Origin::Line {
            self.titles.see_puzzle_line();
        }
        record = record.or_label(title);
        if origin != Origin::Row
            && (self.take_as_map(&record)
                || origin == Origin::Grid && self.solves_last_grid(&record))
        {
            return;
        }
        self.join_waiting_map(&mut record);
        let is_beside_grid = std::mem::replace(&mut self.is_after_grid, origin == Origin::Grid)
            || origin == Origin::Grid;
        let is_unexplained = record
            .puzzle
            .as_ref()
            .is_err_and(|it| it.cause() == Cause::Unexplained && origin != Origin::Row);
        if let Some(mut doubt) = self.doubt.take() {
            if !record.puzzle.as_ref().is_ok_and(Puzzle::is_variant) {
                refuse_unless_sound(&mut record, &doubt.place);
            }
            doubt.was_applied = true;
            self.doubt = doubt.is_heading.then_some(doubt);
        }
        if is_beside_grid && let Some(last) = self.last() {
            refuse_pair_with_rule_data(last, &mut record);
        }
        if is_unexplained {
            let place = format!("what begins on line {}", record.line);
            if !self.doubt_last(&place) {
                self.doubt_next(place, false);
            }
        }
        self.add(record);
    }

    pub fn see_empty_line(&mut self) {
        self.titles.see_empty_line();
    }

    pub fn see_comment(&mut self, comment: &str) {
        self.titles.see_comment(comment);
        if comment.split([' ', '\t', ':']).any(|it| quick::is_puzzle(it) && it.contains(['.', '0']))
        {
            let words = "a puzzle stands in a comment, and is not read".to_owned();
            self.notice(Notice { words, setting: None });
        }
    }

    /// Takes a line of words as a title or as rule data. False if it interrupts a list of puzzles,
    /// and must count as a broken puzzle.
    pub fn take_words(&mut self, line: u64, text: &str) -> bool {
        let (is_rule_data, digits) = (is_rule_data(text), digits_of_cells(text));
        if !is_rule_data {
            self.data.take_if(|_| digits.is_none());
            self.doubt.take_if(|doubt| doubt.was_applied);
            if rule_in_prose(text).is_some() {
                self.see_note(line, text);
            }
            if digits.is_none_or(|digits| digits == 0) {
                return self.data.as_ref().is_some_and(|it| it.is_reported)
                    || self.titles.accepts(text);
            }
        }
        let mut data =
            self.data.take().unwrap_or(DataLines { first_line: line, ..DataLines::default() });
        (data.lines, data.digits) =
            (data.lines + usize::from(is_rule_data), data.digits + digits.unwrap_or(0));
        let is_long =
            data.lines >= FEWEST_LINES_OF_DATA || !is_rule_data && data.digits >= FEWEST_GIVENS;
        let place = format!("the text {} on line {line}", quoted(text.trim()));
        data.is_reported =
            data.is_reported || (is_rule_data || is_long) && self.doubt_neighbours(place, false);
        if is_long && !std::mem::replace(&mut data.is_reported, true) {
            let words = "the lines from here on look like cells or rules, and are not understood";
            self.drop_waiting_map();
            self.add(Record::new(data.first_line, Err(Unreadable::of(Cause::Unexplained, words))));
            self.titles.take();
        }
        self.data.insert(data).is_reported || self.titles.accepts(text)
    }

    /// Takes text that is no title: a note beside a grid, or a value in code that holds no puzzle.
    pub fn see_note(&mut self, line: u64, text: &str) {
        if suggests_rules(text) {
            let place = format!("the text {} on line {line}", quoted(text.trim()));
            self.doubt_neighbours(place, rule_in_prose(text).is_some());
        }
    }

    /// Queues a notice for the record at hand or the next one. Each is given once for an input.
    pub fn notice(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) && self.notices.len() < MOST_NOTICES {
            self.notices.push(notice);
        }
    }

    /// Removes and returns the last record, if it `must_wait` for the lines after it.
    pub fn hold_back(&mut self, must_wait: fn(&Record) -> bool) -> Option<Record> {
        self.attach_notices();
        let has_last = std::mem::take(&mut self.has_last);
        self.records.pop_if(|last| has_last && must_wait(last))
    }

    /// Continues in the caller's `records`, and puts the `held` record back at their end.
    pub fn resume(&mut self, records: Vec<Record>, held: Option<Record>) {
        (self.records, self.has_last) = (records, held.is_some());
        self.records.extend(held);
    }

    pub fn finish(&mut self) {
        self.drop_waiting_map();
        self.attach_notices();
    }

    /// Attaches the new notices to the last record, unless the caller has that record already.
    fn attach_notices(&mut self) {
        let new = &self.notices[self.notices_attached..];
        if let Some(last) = self.records.last_mut().filter(|_| self.has_last && !new.is_empty()) {
            last.extras().notices.extend_from_slice(new);
            self.notices_attached = self.notices.len();
        }
    }

    fn add(&mut self, mut record: Record) {
        let own = record.extras.as_mut().map(|it| std::mem::take(&mut it.notices));
        own.into_iter().flatten().for_each(|notice| self.notice(notice));
        self.records.push(record);
        (self.has_last, self.count) = (true, self.count + 1);
        self.attach_notices();
    }

    /// Puts the last puzzle in doubt because of the text at `place`. The next one is in doubt too
    /// if the text is a heading, or the last was not refused. Returns whether the last was refused.
    ///
    /// Does nothing if the caller's format says that the input holds only lines or only grids.
    fn doubt_neighbours(&mut self, place: String, is_heading: bool) -> bool {
        if self.options.format.has_grids_only() || self.options.format == InputFormat::Line {
            return false;
        }
        let is_variant =
            self.last().is_some_and(|it| it.puzzle.as_ref().is_ok_and(Puzzle::is_variant));
        let is_last_refused = !(is_variant && is_heading) && self.doubt_last(&place);
        if is_heading || !is_last_refused {
            self.doubt_next(place, is_heading);
        }
        is_last_refused
    }

    fn doubt_last(&mut self, place: &str) -> bool {
        self.last().is_some_and(|last| refuse_unless_sound(last, place))
    }

    fn doubt_next(&mut self, place: String, is_heading: bool) {
        if is_heading || self.doubt.is_none() {
            self.doubt = Some(Doubt { place, is_heading, was_applied: false });
        }
    }

    /// The last record, if it has not been given to the caller.
    pub fn last(&mut self) -> Option<&mut Record> {
        self.records.last_mut().filter(|_| self.has_last)
    }

    /// Takes the record if it is a map of regions. The map is joined to the puzzle before it, or
    /// waits for the next one if that puzzle is sound already or cannot take the map.
    fn take_as_map(&mut self, record: &Record) -> bool {
        let Some(map) = record
            .puzzle
            .as_ref()
            .ok()
            .filter(|it| !it.is_variant())
            .and_then(|it| map_in(it.values()))
        else {
            return false;
        };
        self.drop_waiting_map();
        let last = self.records.last_mut().filter(|it| self.has_last && takes_map(it, &map));
        match last.filter(|last| !is_sound(last)) {
            Some(last) => region_map::join(last, map, &self.options),
            None => self.map = Some((record.line, map)),
        }
        // A later grid without a map of its own may share this one.
        self.doubt_next(format!("the map of regions on line {}", record.line), true);
        true
    }

    fn join_waiting_map(&mut self, record: &mut Record) {
        match self.map.take_if(|(_, map)| takes_map(record, map) || record.puzzle.is_err()) {
            Some((line, map)) => {
                region_map::join(record, map, &self.options);
                record.line = line;
            }
            None => self.drop_waiting_map(),
        }
    }

    /// Reports a map that found no grid. A map of the usual boxes is dropped silently.
    fn drop_waiting_map(&mut self) {
        let is_of_boxes =
            |map: &Map| ninefold::Shape::new(map.len()).is_ok_and(|it| regions::boxes(it) == *map);
        if let Some((line, _)) = self.map.take().filter(|(_, map)| !is_of_boxes(map)) {
            let words = "this is a map of regions, with no grid of givens that needs it";
            self.add(Record::new(line, Err(Unreadable::of(Cause::Unexplained, words))));
        }
    }

    /// Whether this grid is just the solution of the grid before it, as qqwing and books print.
    fn solves_last_grid(&mut self, grid: &Record) -> bool {
        let (last, puzzle) = (self.last_grid.take(), grid.puzzle.as_ref().ok());
        self.last_grid = puzzle.filter(|puzzle| puzzle.values().contains(&0)).cloned();
        // The grid before may have been given its regions since.
        let is_solved = |full: &Puzzle, jigsaw: &Record| {
            jigsaw.puzzle.as_ref().is_ok_and(|it| it.is_variant() && it.is_solved_by(full.values()))
        };
        self.last_grid.is_none()
            && last.zip(puzzle).is_some_and(|(last, full)| {
                last.is_solved_by(full.values())
                    || self.last().is_some_and(|it| is_solved(full, it))
            })
    }
}

/// Whether what follows the record could still put it in doubt.
pub fn may_lack_rules(record: &Record) -> bool {
    record.puzzle.is_ok() && record.row().is_none() && !is_sound(record)
}

fn takes_map(record: &Record, map: &Map) -> bool {
    record.puzzle.as_ref().is_ok_and(|it| !it.is_variant() && it.shape().side() == map.len())
}

/// If one of two adjacent grids looks like the dots or cages of the other, and that other is not
/// sound, refuses both.
fn refuse_pair_with_rule_data(first: &mut Record, second: &mut Record) {
    let (data, puzzle) = match [&*first, &*second].map(is_grid_of_rule_data) {
        [true, false] => (first, second),
        [false, true] => (second, first),
        _ => return,
    };
    if refuse_unless_sound(puzzle, &format!("what begins on line {}", data.line)) {
        let words = "these rows repeat their digits, as a grid of cages or dots does, and are not understood";
        data.puzzle = Err(Unreadable::of(Cause::Unexplained, words));
    }
}

/// Whether a readable grid repeats digits in its rows so much that it is dots or cage numbers.
fn is_grid_of_rule_data(record: &Record) -> bool {
    let Ok(puzzle) = &record.puzzle else { return false };
    let has_repeat =
        |row: &[u8]| (1..row.len()).any(|at| row[at] != 0 && row[..at].contains(&row[at]));
    if !puzzle.values().chunks(puzzle.shape().side()).any(has_repeat) {
        return false;
    }
    let texts = Vec::from_iter(puzzle.values().iter().map(u8::to_string));
    let cells = Vec::from_iter(texts.iter().map(String::as_str));
    are_rule_data(&Vec::from_iter(cells.chunks(puzzle.shape().side())))
}
