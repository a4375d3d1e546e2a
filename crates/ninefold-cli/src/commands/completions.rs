//! `ninefold completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::CommandLine;
use crate::exit::{Exit, Failure};
use crate::output::{Output, Results};

const EXAMPLES: &str = "\
Examples:
  ninefold completions bash > ninefold.bash        for bash-completion's folder, or to `source`
  ninefold completions zsh > _ninefold             for a folder in $fpath
  ninefold completions fish > ninefold.fish        for ~/.config/fish/completions";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The shell that will run the script
    shell: Shell,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let (mut command, mut script) = (CommandLine::command(), Vec::new());
    clap_complete::generate(arguments.shell, &mut command, "ninefold", &mut script);
    Output::open(None, &[])?.write_whole(&script, Results::Whole).map(|()| Exit::Success)
}
