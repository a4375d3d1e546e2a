//! Finds the puzzles in a JSON value, bare or under a key, and accounts for its other members.

use serde_json::{Map, Value};

use super::content;
use super::entry::{Entry, Item};
use super::json_grid::{Grid, as_grid};
use super::names::{
    LABEL_NAMES, OTHER_HOUSE_NAMES, POSITION_NAMES, PUZZLE_NAMES, REPORT_NAMES, SIZE_NAMES,
    SOLUTION_NAMES, VARIANT_NAMES, is_named, is_one_of,
};
use super::other_fields::{Field, Topic, unread_position};
use super::values::{self, fpuzzles};
use crate::cause::{Cause, Notice, Unreadable};
use crate::cells::{Line, is_cell, whole};
use crate::data_signs::suggests_rules;
use crate::options::Boxes;
use crate::record::{JsonObject, quoted};
use crate::regions;
use crate::rule_names::{is_yes, refuse_rules};

type Object = Map<String, Value>;

/// In bytes. Each puzzle in an object gets a copy of the object's label.
const LONGEST_SHARED_LABEL: usize = 1000;

/// Where a value stood.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// The value is this whole line of JSON Lines.
    Line(&'a str),
    /// Anywhere else, with the code before it if there is any, such as `board =`. A value after
    /// code may hold no puzzle. Without code, that is an error.
    Other(Option<&'a str>),
}

pub fn read(line: u64, json: &str, source: Source, items: &mut Vec<Item>) {
    let mut finder = Finder { line, found: 0, items, has_line: matches!(source, Source::Line(_)) };
    let declaration = if let Source::Other(declaration) = source { declaration } else { None };
    let may_be_variant = json.contains('[')
        && ["\"grid\"", "\"constraints\"", "\"givenDigits\""].iter().any(|key| json.contains(key));
    let marked = may_be_variant.then(|| fpuzzles::mark_repeats(json));
    let Ok(value) = serde_json::from_str(marked.as_deref().unwrap_or(json)) else {
        return finder
            .fault(Unreadable::new("the brackets, keys and values here do not fit together"));
    };
    if marked.is_none()
        && let Some(key) = overwritten_key(json, &value)
    {
        let words =
            format!("the key {} stands twice, and only its last value is read", quoted(&key));
        finder.items.push(Item::Notice(Notice { words, setting: None }));
    }
    let name = declaration.and_then(|code| code.strip_suffix('=')?.split_whitespace().last());
    match name.and_then(|name| refusal_if_not_rows(name, &value)) {
        Some(fault) => finder.fault(fault),
        None => finder.search(&value, None),
    }
    match declaration {
        _ if finder.found > 0 => {}
        Some(code) => finder.items.push(Item::Unread(line, format!("{code}{}", as_text(&value)))),
        None => {
            let is_rule_data = value.get("error").is_none() && suggests_rules(&as_text(&value));
            let words = "this value holds no puzzle: expected a string of cells, or arrays of them";
            finder.fault(Unreadable::of(
                if is_rule_data { Cause::Unexplained } else { Cause::Damaged },
                words,
            ));
        }
    }
    if let (Source::Line(text), (1, Some(Item::Entry(entry)))) =
        (source, (finder.found, items.iter_mut().find(|it| matches!(it, Item::Entry(_)))))
        && (entry.is_chosen || entry.fault.is_some())
    {
        entry.object = Some(JsonObject { json: text.to_owned(), is_as_written: true });
    }
}

/// A key that stands twice, of which the parser kept only the last value. Counting colons first
/// spares most objects the search.
fn overwritten_key(json: &str, value: &Value) -> Option<String> {
    let keys = memchr::memchr_iter(b':', json.as_bytes()).count();
    (keys > value.as_object().map_or(0, Map::len)).then(|| values::repeated_key(json))?
}

struct Finder<'a> {
    line: u64,
    found: usize,
    items: &'a mut Vec<Item>,
    /// Whether the object that is searched next is a whole line, whose text is at hand.
    has_line: bool,
}

impl Finder<'_> {
    fn search(&mut self, value: &Value, label: Option<&str>) {
        match (as_grid(value), value) {
            (Some(grid), _) => {
                self.add(grid, Entry { label: label.map(String::from), ..Entry::default() })
            }
            (None, Value::Array(items)) => self.search_list(items),
            (None, Value::Object(object)) => self.search_object(object, label),
            (None, Value::String(text)) if label.is_some() && is_truncated_puzzle(text) => {
                self.add(Ok(Grid { text: text.clone(), side: None }), Entry::default())
            }
            _ => {}
        }
    }

    /// In a list of puzzles, an item that holds none gets an error record, so that the later ones
    /// keep their positions.
    fn search_list(&mut self, items: &[Value]) {
        let is_puzzle = |item: &Value| {
            as_grid(item).is_some() || item.as_object().and_then(puzzle_in).is_some()
        };
        let holds_puzzles = items.iter().any(is_puzzle);
        for item in items {
            let before = self.found;
            self.search(item, None);
            if holds_puzzles && self.found == before {
                self.fault(Unreadable::new("this item holds no puzzle"));
            }
        }
    }

    fn search_object(&mut self, object: &Object, label: Option<&str>) {
        let label = named(object, LABEL_NAMES).find_map(Value::as_str).or(label);
        let (puzzle, has_line) = (puzzle_in(object), std::mem::take(&mut self.has_line));
        if !puzzle.as_ref().is_some_and(|(value, _)| is_variant(value))
            && let Some(refusal) = rules_in(object, puzzle.is_some())
        {
            return self.fault(Unreadable::of(Cause::Unsupported, refusal));
        }
        match puzzle {
            Some((value, grid)) => {
                let mut entry =
                    Entry { label: label.map(String::from), ..entry_beside(object, value, &grid) };
                // Any other member may be an answer.
                if object.len() > 1 && !has_line {
                    entry.object = serde_json::to_string(object)
                        .ok()
                        .map(|json| JsonObject { json, is_as_written: false });
                }
                self.add(grid, entry);
            }
            None => self.search_members(object, label),
        }
    }

    /// For an object with no key that is known to hold the puzzle. Its keys become labels.
    fn search_members(&mut self, object: &Object, label: Option<&str>) {
        let label = label.map(|it| &it[..it.floor_char_boundary(LONGEST_SHARED_LABEL)]);
        let (start, mut unread) = (self.found, Vec::new());
        for (key, value) in object {
            let before = self.found;
            if is_one_of(key, POSITION_NAMES) && self.found > 0 {
                self.items.push(Item::Notice(unread_position(key)));
            } else if let Some(fault) = refusal_if_not_rows(key, value) {
                self.fault(fault);
            } else if !is_one_of(key, SOLUTION_NAMES) && !is_one_of(key, REPORT_NAMES) {
                let name = key.to_ascii_lowercase();
                let is_wrapper = PUZZLE_NAMES.iter().any(|word| name.contains(word));
                self.search(value, if is_wrapper { label } else { Some(key) });
                unread.extend((self.found == before).then_some((key, value)));
            }
        }
        if self.found > start {
            let unread =
                unread.into_iter().map(|(key, value)| format!("{key}: {}", as_text(value)));
            self.items.extend(unread.map(|text| Item::Unread(self.line, text)));
        }
    }

    fn add(&mut self, grid: Result<Grid, Unreadable>, entry: Entry) {
        match grid {
            Ok(Grid { text, side }) => {
                self.found += 1;
                self.items.push(Entry { line: self.line, puzzle: text, side, ..entry }.into());
            }
            Err(fault) => self.fault(fault),
        }
    }

    fn fault(&mut self, fault: Unreadable) {
        self.found += 1;
        self.items.push(Entry::unreadable(self.line, fault).into());
    }
}

/// Whether the text is a truncated puzzle: 20 or more digits and dots, most of them blanks. An id
/// or a date has fewer zeros.
fn is_truncated_puzzle(text: &str) -> bool {
    text.len() >= 20
        && text.bytes().all(|it| it.is_ascii_digit() || it == b'.')
        && 2 * text.matches(['.', '0']).count() > text.len()
}

/// The refusal for a grid whose name, such as `columns` or `boxes`, says that its lists are not
/// rows.
fn refusal_if_not_rows(name: &str, value: &Value) -> Option<Unreadable> {
    let is_other = is_one_of(name, OTHER_HOUSE_NAMES) && as_grid(value)?.ok()?.side.is_some();
    is_other.then(|| {
        let words = format!("the lists under {} may not be rows, and are not read", quoted(name));
        Unreadable::of(Cause::Ambiguous, words)
    })
}

/// All that an object says beside its `puzzle`.
fn entry_beside(object: &Object, puzzle: &Value, grid: &Result<Grid, Unreadable>) -> Entry {
    let text =
        |names| named(object, names).find_map(as_grid).map(|grid| grid.map(|grid| grid.text));
    let (entries, fault) = match text(&["entries"]) {
        Some(Err(fault)) if named(object, &["entries"]).any(|it| has_rows_for(it, grid)) => {
            (None, Some(fault.within("the entries")))
        }
        entries => (entries.and_then(Result::ok), None),
    };
    let notes = object.get("notes").and_then(Value::as_str).filter(|notes| {
        notes.len() > 30 && notes.split(' ').all(|word| is_cell(word, 9) || is_cell(word, 36))
    });
    let is_short = |value: &Value| value.as_str().is_some_and(|it| it.len() < 4 && !is_yes(it));
    let others =
        object.iter().filter(|(_, value)| !std::ptr::eq(*value, puzzle) && !is_short(value));
    Entry {
        size: named(object, SIZE_NAMES).find_map(Value::as_str).map(String::from),
        boxes: boxes_of(object),
        solution: text(SOLUTION_NAMES),
        entries,
        fault,
        notes: notes.map(String::from),
        others: others.flat_map(|(key, value)| fields_in(key, value)).collect(),
        is_chosen: true,
        ..Entry::default()
    }
}

/// A member as a field, or as several if it is a list of variants.
fn fields_in(key: &str, value: &Value) -> Vec<Field> {
    let values = match value {
        Value::Array(items) if items.first().is_some_and(is_variant) => items,
        _ => std::slice::from_ref(value.as_object().and_then(variant_in).unwrap_or(value)),
    };
    let field = |value: &Value| {
        let text = match value.as_str().is_none().then(|| as_grid(value)).flatten() {
            Some(Ok(grid)) => grid.text,
            _ => as_text(value),
        };
        Field { name: key.to_owned(), topic: Topic::of(key), text }
    };
    values.iter().map(field).collect()
}

fn as_text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string().replace('"', ""), str::to_owned)
}

/// The refusal for a rule that the object names. If the object has a puzzle, a map of regions is no
/// reason to refuse, and rules are also sought one level down, as under `options`.
fn rules_in(object: &Object, has_puzzle: bool) -> Option<String> {
    let is_map = |value: &Value| {
        let Some(Ok(grid)) = as_grid(value) else { return false };
        let line = Line::new(0, &grid.text);
        line.splits()
            .iter()
            .any(|cells| regions::from_map(cells.len().isqrt(), cells.iter()).is_some())
    };
    let refusal = match refuse_rules(object) {
        Some(_) if has_puzzle => refuse_rules(
            &object
                .iter()
                .filter(|(_, it)| !is_map(it))
                .map(|(key, it)| (key.clone(), it.clone()))
                .collect(),
        ),
        refusal => refusal,
    };
    let inner = object.iter().filter(|(key, _)| has_puzzle && !is_one_of(key, REPORT_NAMES));
    refusal.or_else(|| {
        inner
            .filter_map(|(_, it)| it.as_object().filter(|_| !is_variant(it)))
            .find_map(refuse_rules)
    })
}

fn named<'a>(object: &'a Object, names: &'a [&str]) -> impl Iterator<Item = &'a Value> {
    names.iter().filter_map(|name| Some(object.iter().find(|(key, _)| is_named(key, name))?.1))
}

/// The member that holds the object's puzzle. Givens beside a variant are only a part of it.
fn puzzle_in(object: &Object) -> Option<(&Value, Result<Grid, Unreadable>)> {
    variant_in(object)
        .into_iter()
        .chain(named(object, PUZZLE_NAMES))
        .find_map(|value| Some((value, as_grid(value)?)))
}

fn variant_in(object: &Object) -> Option<&Value> {
    // Most objects hold none, and the names take longer to look up.
    object.values().find(|value| is_variant(value))?;
    named(object, VARIANT_NAMES).chain(named(object, PUZZLE_NAMES)).find(|value| is_variant(value))
}

fn is_variant(value: &Value) -> bool {
    match value {
        Value::Object(object) => values::is_object(object),
        Value::String(text) => content::is_variant(text),
        _ => false,
    }
}

/// Whether `lists` has about the grid's rows and columns, unlike a list of moves.
fn has_rows_for(lists: &Value, grid: &Result<Grid, Unreadable>) -> bool {
    let Ok(Grid { text, side }) = grid else { return false };
    let side = side.or_else(|| whole::side_of(&Line::new(0, text))).unwrap_or(9);
    let is_about_as_long =
        |list: &Value| list.as_array().is_some_and(|it| it.len().abs_diff(side) <= 1);
    is_about_as_long(lists) && is_about_as_long(&lists[0])
}

/// From `"3x2"` or `[3, 2]`.
fn boxes_of(object: &Object) -> Boxes {
    object.get("boxes").map_or(Boxes::Usual, |boxes| Boxes::named(&as_text(boxes)))
}
