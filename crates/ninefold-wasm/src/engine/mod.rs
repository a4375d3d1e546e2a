//! The requests that the page's first module answers.

mod choices;
mod play;
mod show;
mod solve;
mod watch;
