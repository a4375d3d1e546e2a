//! The records of one input. The last one may still change, since its regions or its cages can
//! follow it.

use ninefold::Puzzle;

use super::titles::Titles;
use crate::cause::{Cause, Notice, Unreadable};
use crate::cells::quick;
use crate::data_signs::{digits_of_cells, is_data, suggests_rules};
use crate::forms::other_fields::unless_sound;
use crate::layout::are_data;
use crate::layout::soundness::is_sound;
use crate::options::{InputFormat, ReadOptions};
use crate::record::{Record, quoted};
use crate::region_map::{self, Map, map_in};
use crate::regions;
use crate::rule_names::rule_in_prose;

/// So many lines of numbers in a row are no title.
const FEWEST_LINES_OF_DATA: usize = 3;
/// So many digits in lines without words may be a puzzle.
const FEWEST_GIVENS: usize = 17;
const MOST_NOTICES: usize = 20;

/// How a record was written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// On a line of its own.
    Line,
    /// As rows.
    Grid,
    /// As a string or a flat list in JSON or in code.
    Value,
    /// As a row of a table, which holds all there is to it.
    Row,
}

pub struct Collector {
    pub records: Vec<Record>,
    options: ReadOptions,
    /// Whether the last of `records` is this input's, and has not been given out.
    has_last: bool,
    /// Whether the last record came as rows.
    is_after_grid: bool,
    /// How many records there have been.
    pub count: u64,
    titles: Titles,
    /// What may hold rules of the next puzzle.
    doubt: Option<Doubt>,
    /// A map of regions that waits for its grid, and its line.
    map: Option<(u64, Map)>,
    /// The lines of numbers since the last record or title.
    data: Option<Data>,
    /// The last puzzle that came as rows, if it had blanks.
    last_grid: Option<Puzzle>,
    notices: Vec<Notice>,
    /// How many of the notices are on a record by now.
    notices_given: usize,
}

struct Doubt {
    place: String,
    /// A heading such as `Killers` speaks of all the puzzles up to the next.
    is_heading: bool,
    has_met_a_puzzle: bool,
}

#[derive(Default)]
struct Data {
    first_line: u64,
    /// How many are plainly no titles.
    lines: usize,
    digits: usize,
    /// Whether a message names it by now.
    is_named: bool,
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
            notices_given: 0,
        }
    }

    /// Whether nothing waits for the next record, so that [`Collector::push_plain`] will do.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.doubt.is_none()
            && self.map.is_none()
            && self.data.is_none()
            && self.notices_given == self.notices.len()
    }

    #[inline]
    pub fn push_plain(&mut self, record: Record) {
        if !self.titles.is_after_puzzle_line() {
            self.titles.see_puzzle_line();
        }
        self.records.push(record);
        (self.has_last, self.count) = (true, self.count + 1);
    }

    pub fn push(&mut self, mut record: Record, origin: Origin) {
        self.data = None;
        let title = self.titles.take().filter(|_| matches!(origin, Origin::Grid | Origin::Value));
        if origin == Origin::Line {
            self.titles.see_puzzle_line();
        }
        record = record.or_label(title);
        if origin != Origin::Row
            && (self.take_as_map(&record)
                || origin == Origin::Grid && self.is_last_ones_solution(&record))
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
                unless_sound(&mut record, &doubt.place);
            }
            doubt.has_met_a_puzzle = true;
            self.doubt = doubt.is_heading.then_some(doubt);
        }
        if is_beside_grid && let Some(last) = self.last() {
            weigh_grid_of_data(last, &mut record);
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

    /// Takes a line of words as a title or as data. False if it stands where a puzzle should.
    pub fn take_words(&mut self, line: u64, text: &str) -> bool {
        let (is_data, digits) = (is_data(text), digits_of_cells(text));
        if !is_data {
            self.data.take_if(|_| digits.is_none());
            self.doubt.take_if(|doubt| doubt.has_met_a_puzzle);
            if rule_in_prose(text).is_some() {
                self.see_note(line, text);
            }
            if digits.is_none_or(|digits| digits == 0) {
                return self.data.as_ref().is_some_and(|it| it.is_named)
                    || self.titles.accepts(text);
            }
        }
        let mut data = self.data.take().unwrap_or(Data { first_line: line, ..Data::default() });
        (data.lines, data.digits) =
            (data.lines + usize::from(is_data), data.digits + digits.unwrap_or(0));
        let is_long =
            data.lines >= FEWEST_LINES_OF_DATA || !is_data && data.digits >= FEWEST_GIVENS;
        let place = format!("the text {} on line {line}", quoted(text.trim()));
        data.is_named = data.is_named || (is_data || is_long) && self.weigh(place, false);
        if is_long && !std::mem::replace(&mut data.is_named, true) {
            let words = "the lines from here on look like cells or rules, and are not understood";
            self.give_up_map();
            self.add(Record::new(data.first_line, Err(Unreadable::of(Cause::Unexplained, words))));
            self.titles.take();
        }
        self.data.insert(data).is_named || self.titles.accepts(text)
    }

    /// Takes text that is no title: a note beside a grid, or a value in code that holds no puzzle.
    pub fn see_note(&mut self, line: u64, text: &str) {
        if suggests_rules(text) {
            let place = format!("the text {} on line {line}", quoted(text.trim()));
            self.weigh(place, rule_in_prose(text).is_some());
        }
    }

    /// Puts a notice on the next record, unless it has been given.
    pub fn notice(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) && self.notices.len() < MOST_NOTICES {
            self.notices.push(notice);
        }
    }

    /// Takes the last record off `records` if it `must_wait` for what follows.
    pub fn hold_back(&mut self, must_wait: fn(&Record) -> bool) -> Option<Record> {
        self.give_notices();
        let has_last = std::mem::take(&mut self.has_last);
        self.records.pop_if(|last| has_last && must_wait(last))
    }

    /// Goes on with the caller's `records`, after the one that was held back.
    pub fn resume(&mut self, records: Vec<Record>, held: Option<Record>) {
        (self.records, self.has_last) = (records, held.is_some());
        self.records.extend(held);
    }

    pub fn finish(&mut self) {
        self.give_up_map();
        self.give_notices();
    }

    /// Puts the new notices on the last record, if that is still at hand.
    fn give_notices(&mut self) {
        let new = &self.notices[self.notices_given..];
        if let Some(last) = self.records.last_mut().filter(|_| self.has_last && !new.is_empty()) {
            last.extras().notices.extend_from_slice(new);
            self.notices_given = self.notices.len();
        }
    }

    fn add(&mut self, mut record: Record) {
        let own = record.extras.as_mut().map(|it| std::mem::take(&mut it.notices));
        own.into_iter().flatten().for_each(|notice| self.notice(notice));
        self.records.push(record);
        (self.has_last, self.count) = (true, self.count + 1);
        self.give_notices();
    }

    /// Text that may be rules puts the puzzles on both sides in doubt. Says whether the last one
    /// lost its verdict. A caller who asks for lines or grids has said that the input holds no more.
    fn weigh(&mut self, place: String, is_heading: bool) -> bool {
        if self.options.format.has_grids_only() || self.options.format == InputFormat::Line {
            return false;
        }
        let is_variant =
            self.last().is_some_and(|it| it.puzzle.as_ref().is_ok_and(Puzzle::is_variant));
        let is_taken = !(is_variant && is_heading) && self.doubt_last(&place);
        if is_heading || !is_taken {
            self.doubt_next(place, is_heading);
        }
        is_taken
    }

    fn doubt_last(&mut self, place: &str) -> bool {
        self.last().is_some_and(|last| unless_sound(last, place))
    }

    fn doubt_next(&mut self, place: String, is_heading: bool) {
        if is_heading || self.doubt.is_none() {
            self.doubt = Some(Doubt { place, is_heading, has_met_a_puzzle: false });
        }
    }

    /// The last record, if it has not been given out.
    pub fn last(&mut self) -> Option<&mut Record> {
        self.records.last_mut().filter(|_| self.has_last)
    }

    /// A map belongs to the grid before it, unless that is a sound puzzle as it stands.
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
        self.give_up_map();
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
            None => self.give_up_map(),
        }
    }

    fn give_up_map(&mut self) {
        let is_of_boxes =
            |map: &Map| ninefold::Shape::new(map.len()).is_ok_and(|it| regions::boxes(it) == *map);
        if let Some((line, _)) = self.map.take().filter(|(_, map)| !is_of_boxes(map)) {
            let words = "this is a map of regions, with no grid of givens that needs it";
            self.add(Record::new(line, Err(Unreadable::of(Cause::Unexplained, words))));
        }
    }

    /// Whether this grid is just the solution of the one before, as qqwing and books print them.
    fn is_last_ones_solution(&mut self, grid: &Record) -> bool {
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

/// Of two grids in a row, one may hold the dots or the cages of the other. Then neither gets a verdict.
fn weigh_grid_of_data(first: &mut Record, second: &mut Record) {
    let (data, puzzle) = match [&*first, &*second].map(is_grid_of_data) {
        [true, false] => (first, second),
        [false, true] => (second, first),
        _ => return,
    };
    if unless_sound(puzzle, &format!("what begins on line {}", data.line)) {
        let words = "these rows repeat their digits, as a grid of cages or dots does, and are not understood";
        data.puzzle = Err(Unreadable::of(Cause::Unexplained, words));
    }
}

/// Whether a grid that could be read is one of dots or cage numbers, and no puzzle.
fn is_grid_of_data(record: &Record) -> bool {
    let Ok(puzzle) = &record.puzzle else { return false };
    let has_repeat =
        |row: &[u8]| (1..row.len()).any(|at| row[at] != 0 && row[..at].contains(&row[at]));
    if !puzzle.values().chunks(puzzle.shape().side()).any(has_repeat) {
        return false;
    }
    let texts = Vec::from_iter(puzzle.values().iter().map(u8::to_string));
    let cells = Vec::from_iter(texts.iter().map(String::as_str));
    are_data(&Vec::from_iter(cells.chunks(puzzle.shape().side())))
}
