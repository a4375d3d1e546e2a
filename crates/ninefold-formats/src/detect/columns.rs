//! Which of a table's columns hold the puzzle, its solution, its label and its size.

use std::borrow::Cow;
use std::io;
use std::sync::Arc;

use crate::cause::Unreadable;
use crate::cells::{are_mostly_cells, has_repeat, is_cell};
use crate::forms::content::{bare, is_grid, is_surely_puzzle, is_variant};
use crate::forms::names::{
    LABEL_NAMES, PUZZLE_NAMES, SIZE_NAMES, SOLUTION_NAMES, is_one_of, position,
};
use crate::forms::table::Columns;
use crate::layout::follows;
use crate::record::quoted;
use crate::row::Header;
use crate::rule_names::names_a_rule;

/// The columns of a table that has a whole grid in one field. The puzzle's column is the one that
/// the caller `wanted`, or else is chosen by the header's `names` and by one sample `row`.
pub fn of_grids(
    delimiter: u8,
    names: Option<Vec<String>>,
    wanted: Option<&str>,
    row: &[Cow<str>],
) -> io::Result<Columns> {
    let has_names = names.is_some();
    let mut names = names.unwrap_or_default();
    let used = row.iter().rposition(|field| !field.is_empty()).map_or(1, |last| last + 1);
    while names.len() > used && names.last().is_some_and(String::is_empty) {
        names.pop();
    }
    names.extend((names.len()..used).map(|index| format!("column {}", index + 1)));

    let field = |index: usize| row.get(index).map_or("", |field| bare(field));
    let grids = || (0..used).filter(|&index| is_grid(field(index)));
    let named = |is_fit: &dyn Fn(&str) -> bool| {
        PUZZLE_NAMES
            .iter()
            .find_map(|name| position(&names, &[name]).filter(|&index| is_fit(field(index))))
    };
    let puzzle = match wanted {
        Some(wanted) => column_called(wanted, &names)?,
        // Prefer a variant: a column of digits beside it holds only its givens.
        None => named(&is_variant)
            .or_else(|| grids().find(|&index| is_variant(field(index))))
            .or_else(|| named(&is_grid))
            .or_else(|| (0..used).find(|&index| is_surely_puzzle(field(index))))
            .or_else(|| grids().find(|&index| field(index).contains(['.', '0'])))
            .or_else(|| named(&|_| true))
            .or_else(|| grids().next())
            .unwrap_or(0),
    };
    let is_chosen = wanted.is_some() || position(&names[puzzle..=puzzle], PUZZLE_NAMES).is_some();
    // A column called `solutions` may hold their number.
    let is_count = |index: usize| field(index).parse::<u32>().is_ok();
    let solution = position(&names, SOLUTION_NAMES)
        .filter(|&index| index != puzzle && !is_count(index))
        .or_else(|| {
            grids().find(|&index| {
                index != puzzle
                    && !names_a_rule(&names[index])
                    && !is_surely_puzzle(field(index))
                    && !is_map(field(index))
            })
        });
    let other = (0..names.len())
        .find(|&index| index != puzzle && Some(index) != solution && !is_grid(field(index)));
    let label = if has_names { position(&names, LABEL_NAMES) } else { other };
    let (size, boxes) = (position(&names, SIZE_NAMES), position(&names, &["boxes"]));
    if !has_names {
        names[puzzle] = "puzzle".to_owned();
        solution.into_iter().for_each(|solution| names[solution] = "solution".to_owned());
    }
    let header = Arc::new(Header { delimiter, names, puzzle });
    Ok(Columns {
        header,
        has_names,
        is_chosen,
        span: 1,
        solution,
        other_grids: Vec::new(),
        label,
        size,
        boxes,
    })
}

/// The columns of a table that has one cell in each field, if these rows begin such a table. The
/// sign is a header that numbers the cells (`id,c0,c1,…`), or a first column that counts up.
pub fn of_cells(delimiter: u8, rows: &[Vec<String>]) -> Option<Columns> {
    let (first, is_square) =
        (&rows[0], |count: usize| count >= 16 && count.isqrt().pow(2) == count);
    let mut runs = Vec::new();
    for run in first.chunk_by(|name, next| are_neighbours(name, next)) {
        runs.push((runs.last().map_or(0, |(start, length)| start + length), run.len()));
    }
    runs.retain(|&(_, length)| is_square(length));
    let name = |start: usize| first[start].trim_end_matches(|it: char| !it.is_alphabetic());
    let is_solution =
        |start: usize| is_one_of(name(start), SOLUTION_NAMES) || is_one_of(name(start), &["sol"]);
    let named = runs
        .iter()
        .find(|it| !is_solution(it.0) && !names_a_rule(name(it.0)))
        .or(runs.first())
        .copied();
    let has_ids = rows.len() > 1 && rows.windows(2).take(5).all(|it| follows(&it[0][0], &it[1][0]));
    let (puzzle, span) =
        named.or(Some((1, first.len() - 1)).filter(|it| has_ids && is_square(it.1)))?;

    // Sixteen columns may be a 4x4 in each row, or one 16x16. A 16x16 has digits above 4, and no
    // digit twice in a row.
    let rows = &rows[usize::from(named.is_some())..];
    let cells = rows
        .iter()
        .map(|row| Vec::from_iter(row.iter().skip(puzzle).take(span).map(String::as_str)));
    let small = Vec::from_iter(cells.filter(|cells| are_mostly_cells(cells, span.isqrt())));
    let large = small.iter().filter(|cells| !cells.iter().all(|it| is_cell(it, span.isqrt())));
    let are_puzzles = 2 * small.len() >= rows.len()
        && 2 * large.count() <= rows.len().max(2)
        && (!rows.len().is_multiple_of(span) || small.iter().any(|it| has_repeat(it)));
    if span <= 36 && !are_puzzles || rows.is_empty() {
        return None;
    }
    let others = runs.iter().filter(|it| it.1 == span && it.0 != puzzle).map(|it| it.0);
    let solution = others
        .clone()
        .find(|&it| is_solution(it))
        .or(others.clone().find(|&it| !names_a_rule(name(it))));
    let label = position(first, LABEL_NAMES).or((puzzle > 0).then_some(0));
    let header = Arc::new(Header { delimiter, names: first.clone(), puzzle });
    Some(Columns {
        header,
        has_names: named.is_some(),
        is_chosen: true,
        span,
        solution,
        other_grids: others.filter(|&it| Some(it) != solution).collect(),
        label,
        size: None,
        boxes: position(first, &["boxes"]),
    })
}

/// Whether these name cells that follow each other: `c8` and `c9`, or `r1c9` and `r2c1`.
fn are_neighbours(name: &str, next: &str) -> bool {
    let letters = |name: &'_ str| String::from_iter(name.chars().filter(|it| !it.is_ascii_digit()));
    let number = |name: &str| {
        String::from_iter(name.chars().filter(char::is_ascii_digit)).parse::<u32>().ok()
    };
    // Bare numbers must count up by one, or a row of cells could pass for a header.
    let step = number(name).zip(number(next)).and_then(|(one, other)| other.checked_sub(one));
    letters(name) == letters(next)
        && step.is_some_and(|step| step == 1 || step > 1 && !letters(name).is_empty())
}

/// A map of regions has no blanks, but it is no solution.
fn is_map(field: &str) -> bool {
    crate::cells::quick::values(field.as_bytes())
        .is_some_and(|values| crate::region_map::map_in(&values).is_some())
}

fn column_called(wanted: &str, names: &[String]) -> io::Result<usize> {
    let by_number =
        || wanted.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < names.len());
    let by_name = names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
    by_name.or_else(by_number).ok_or_else(|| {
        Unreadable::new(format!(
            "there is no column {}; the columns are {}",
            quoted(wanted),
            names.join(", ")
        ))
        .into()
    })
}
