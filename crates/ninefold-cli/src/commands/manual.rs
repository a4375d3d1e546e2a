//! `ninefold manual`: one page for all commands, from the same definition as `--help`.

use std::io;

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::CommandLine;
use crate::exit::{Exit, Failure, cause};
use crate::output::{Output, Results};

const EXAMPLES: &str = "\
Examples:
  ninefold manual > ninefold.1                     for a man1 folder, or `man -l ninefold.1`";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {}

pub fn run(_: &Arguments) -> Result<Exit, Failure> {
    let mut command = CommandLine::command().disable_help_subcommand(true);
    command.build();
    let page = page(&command).map_err(|error| Failure(cause(&error)))?;
    Output::open(None, &[])?.write_whole(&page, Results::Whole).map(|()| Exit::Success)
}

fn page(command: &Command) -> io::Result<Vec<u8>> {
    let (man, mut page) = (Man::new(command.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    page.extend(sections(command)?.into_bytes());
    for subcommand in command.get_subcommands() {
        let heading = format!("NINEFOLD {}", subcommand.get_name().to_uppercase());
        Roff::new().control("SH", [heading.as_str()]).to_writer(&mut page)?;
        page.extend(sections(subcommand)?.replace("\n.SH ", "\n.SS ").into_bytes());
    }
    Ok(page)
}

fn sections(command: &Command) -> io::Result<String> {
    let (man, mut text) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut text)?;
    man.render_description_section(&mut text)?;
    man.render_options_section(&mut text)?;
    let after = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    for paragraph in after.split("\n\n") {
        if let Some(examples) = paragraph.strip_prefix("Examples:\n") {
            // Filling would run the aligned lines together.
            roff.control("SH", ["EXAMPLES"])
                .control("nf", [])
                .text([roman(examples)])
                .control("fi", []);
        } else if let Some(statuses) = paragraph.strip_prefix("Exit status: ") {
            roff.control("SH", ["EXIT STATUS"]).text([roman(statuses)]);
        } else {
            roff.control("PP", []).text([roman(paragraph)]);
        }
    }
    roff.to_writer(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}
