//! Tells givens from entries by an app's colours: a second ink, or a shade behind the givens.
//!
//! The reader network compares the digits too, but only roughly. On a screen each colour is exact, so
//! measuring tells even navy from blue. The solver then says which colour the puzzle is in.

mod colours;
mod roles;

use image::RgbImage;
use ninefold::Shape;

use crate::find::Mesh;
use crate::look::Sight;
use crate::network::likeliest;
use colours::Colours;
use roles::Roles;

/// Two digits are in the same ink if their colours are this near.
const SAME_INK: f32 = 20.0;
/// An ink that is nearer than this to the givens' may be the same one, under a glare or a tint.
const OTHER_INK: f32 = 40.0;
/// Two cells have the same ground if its colours are this near.
const SAME_GROUND: f32 = 6.0;

#[derive(Clone, Copy)]
struct Written {
    cell: usize,
    /// 0 if the cell is empty.
    digit: u8,
    colours: Colours,
}

/// Digits that have a colour in common.
type Group = Vec<Written>;

/// Corrects each sight's likelihood of being an entry. Leaves a photo's sights as they are.
pub fn weigh_inks(picture: &RgbImage, mesh: &Mesh, shape: Shape, sights: &mut [Sight]) {
    let cells = sights.iter().enumerate().map(|(cell, sight)| Written {
        cell,
        digit: likeliest(&sight.signs[..=shape.side()]),
        colours: Colours::of(picture, mesh, cell),
    });
    let cells = Vec::from_iter(cells);
    if !is_screenshot(&cells) {
        return;
    }
    let (empty, digits): (Group, Group) = cells.iter().partition(|it| it.digit == 0);
    // Shading comes first, since shaded givens are often in the paler ink.
    let roles = by_ground(&digits, &empty, shape).or_else(|| by_ink(&digits, sights, shape));
    if let Some(roles) = roles {
        roles.weigh(sights);
    }
}

/// Light is never so even that a fifth of a photo's cells have exactly one colour.
fn is_screenshot(cells: &[Written]) -> bool {
    let alike =
        |one: &Written| cells.iter().filter(|it| it.colours.ground == one.colours.ground).count();
    cells.iter().any(|it| alike(it) >= (cells.len() / 5).max(5))
}

fn by_ink(digits: &[Written], sights: &[Sight], shape: Shape) -> Option<Roles> {
    let mut inks = grouped(digits, |one, other| one.ink_distance(other) < SAME_INK);
    // Late in a game the entries are a sound puzzle too, so the network's opinion comes first.
    let opinion =
        |ink: &Group| ink.iter().map(|it| sights[it.cell].entry).sum::<f32>() / ink.len() as f32;
    inks.sort_by(|one, other| opinion(one).total_cmp(&opinion(other)));
    let mut likely_givens = inks.iter().take_while(|ink| opinion(ink) < 0.5);
    likely_givens.find_map(|givens| with_ink_of(givens, &inks, shape))
}

fn with_ink_of(givens: &Group, inks: &[Group], shape: Shape) -> Option<Roles> {
    // Apps invert the chosen cell, or colour every 5 when a 5 is chosen.
    let is_highlight = |ink: &&Group| {
        ink[0].colours.is_light_on_dark() != givens[0].colours.is_light_on_dark()
            || ink.len() > 1 && ink.iter().all(|it| it.digit == ink[0].digit)
    };
    let is_far =
        |one: &Written| givens.iter().all(|it| it.colours.ink_distance(one.colours) > OTHER_INK);
    let others = inks.iter().filter(|ink| ink.iter().all(is_far));
    let highlighted = others.clone().filter(is_highlight).flatten().copied().collect();
    let entries = others.filter(|ink| !is_highlight(ink)).flatten().copied().collect();
    Roles::new(givens.clone(), highlighted, entries, shape)
}

/// An entry stands on the same ground as an empty cell, and a shaded given does not.
fn by_ground(digits: &[Written], empty: &[Written], shape: Shape) -> Option<Roles> {
    let is_near = |one: Colours, other: Colours| one.ground.distance(other.ground) < SAME_GROUND;
    let is_bare = |digit: &&Written| empty.iter().any(|it| is_near(it.colours, digit.colours));
    let (entries, shaded): (Group, Group) = digits.iter().partition(is_bare);
    let mut shades = grouped(&shaded, is_near);
    shades.sort_by_key(Vec::len);
    let givens = shades.pop().filter(|_| !entries.is_empty())?;
    Roles::new(givens, shades.concat(), entries, shape)
}

fn grouped(digits: &[Written], is_near: impl Fn(Colours, Colours) -> bool) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for &digit in digits {
        let fits = |group: &mut Group| group.iter().any(|it| is_near(it.colours, digit.colours));
        let joined = groups.extract_if(.., fits).flatten().chain([digit]).collect();
        groups.push(joined);
    }
    groups
}
