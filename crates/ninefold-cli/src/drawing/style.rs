//! The colours that all grids share.

use anstyle::{AnsiColor, Style};

pub const GIVEN: Style = Style::new().bold();
pub const FOUND: Style = AnsiColor::Cyan.on_default();
pub const FRAME: Style = Style::new().dimmed();

pub fn paint(style: Style, text: &str, has_colour: bool) -> String {
    if has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
}
