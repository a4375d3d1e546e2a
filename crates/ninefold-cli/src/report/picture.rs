//! What was doubtful in a picture.

use ninefold_answers::{Format, doubt_about_picture};

use super::Report;

impl Report<'_> {
    /// Names the doubtful cells. At a terminal, also shows the grid as it was read.
    #[cold]
    pub(super) fn show_doubtful_cells(&mut self) {
        let record = self.record();
        let Some(read) = record.puzzle().ok().or(record.best_guess()) else { return };
        let is_sure = record.doubtful().is_empty() && record.puzzle().is_ok();
        if !is_sure && self.is_at_terminal() && self.format() == Format::Grid {
            let filled = record.markings().map_or(read.clone(), |it| it.as_givens_of(read));
            self.text("As read from the picture, with any doubtful cells marked:");
            self.grid(read, filled.values(), record.doubtful());
        }
        doubt_about_picture(record).into_iter().for_each(|doubt| self.message(doubt));
    }
}
