//! The items that give the grid its size and regions, wherever they stand.

use ninefold::{Cell, Puzzle, Rule, Shape};

use super::item::Item;
use crate::forms::values::fault::{fail, refuse, within};
use crate::{Cause, Unreadable, regions};

pub const NAMES: [&str; 3] = ["Shape", "NoBoxes", "Jigsaw"];

pub fn blank(items: &[Item]) -> Result<Puzzle, Unreadable> {
    let named = |name| items.iter().filter(move |item| item.name == name);
    let only = |name| match named(name).nth(1) {
        Some(second) if named(name).any(|item| item.arguments != second.arguments) => {
            fail(format!("there is more than one .{name}"))
        }
        _ => Ok(named(name).next()),
    };
    let shape = only("Shape")?.map(|item| shape(item).map_err(within(item))).transpose()?;
    let usual = shape.unwrap_or(Shape::CLASSIC);
    let jigsaw = only("Jigsaw")?.map(|item| layout(item, usual).map_err(within(item)));
    let jigsaw = jigsaw.transpose()?.unwrap_or_default();
    let has_region_sums = named("RegionSumLine").next().is_some();
    if named("NoBoxes").next().is_some() || usual.boxes().is_none() {
        if has_region_sums && jigsaw.len() < usual.side() {
            return fail("a .RegionSumLine needs boxes, or a .Jigsaw that covers the grid");
        }
        return Ok(regions::blank_with(usual.side(), jigsaw)?);
    }
    // With both boxes and a jigsaw, the boxes cut a region sum line, so the jigsaw's regions become
    // extra regions.
    let rules = match jigsaw.is_empty() || has_region_sums {
        true => jigsaw.into_iter().map(Rule::ExtraRegion).collect(),
        false => vec![Rule::Jigsaw(jigsaw)],
    };
    Ok(rules.into_iter().try_fold(Puzzle::blank(usual), Puzzle::with_rule)?)
}

pub fn has_usual_regions(puzzle: &Puzzle) -> bool {
    let shape = puzzle.shape();
    Shape::new(shape.side()) == Ok(shape) && regions::jigsaw(puzzle).is_none()
}

fn shape(item: &Item) -> Result<Shape, Unreadable> {
    let sides = item.argument(0).split_once('x').filter(|(rows, columns)| rows == columns);
    let Some(side @ ..=16) = sides.and_then(|(side, _)| side.parse::<usize>().ok()) else {
        return fail("expected a square grid of at most 16x16");
    };
    let is_usual_range = [side.to_string(), format!("1-{side}")].contains(&item.argument(1).into());
    if !is_usual_range && !item.argument(1).is_empty() {
        let words = format!("the digits must run from 1 to {side}; other ranges are not supported");
        return refuse(Cause::Unsupported, words);
    }
    item.require_at_most(2)?;
    Ok(Shape::new(side)?)
}

/// The regions of a `.Jigsaw` item. The cells that are in no region share one label.
fn layout(item: &Item, shape: Shape) -> Result<Vec<Vec<Cell>>, Unreadable> {
    // Older text repeats the grid's size before the labels: `.Jigsaw~4x4~0000…`.
    let first = usize::from(item.argument(0) == shape.to_string());
    item.require_at_most(first + 1)?;
    let (labels, side) = (item.argument(first).chars(), shape.side());
    let found = labels.clone().count();
    if found != shape.cell_count() {
        return fail(format!("expected {} labels, found {found}", shape.cell_count()));
    }
    let (regions, odd): (Vec<_>, Vec<_>) =
        regions::gather(shape, labels.map(Some)).into_iter().partition(|it| it.len() == side);
    match &odd[..] {
        [first, _, ..] => {
            fail(format!("the region of {} has {} cells, not {side}", first[0], first.len()))
        }
        _ => Ok(regions),
    }
}
