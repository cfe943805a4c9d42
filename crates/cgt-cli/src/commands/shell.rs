//! `cgt completions` and `cgt man`: what a shell and `man` need to know of the command.

use std::path::{Path, PathBuf};

use cgt_lang::Session;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use crate::args::Args;
use crate::runner::Runner;
use crate::status::Stop;

#[derive(Debug, clap::Args)]
pub(crate) struct CompletionsArgs {
    /// The shell that is to read the script
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(Debug, clap::Args)]
pub(crate) struct ManArgs {
    /// Write cgt.1 and a page for each command into this folder, such as ~/.local/share/man/man1
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub(crate) fn completions(
    runner: &Runner,
    session: &Session,
    args: &CompletionsArgs,
) -> Result<(), Stop> {
    let rulesets = session.entries().into_iter().filter(|entry| entry.notation.is_some());
    let names = PossibleValuesParser::new(rulesets.map(|entry| entry.name.to_lowercase()));
    let offer = |arg: Arg| match arg.get_id() == "ruleset" {
        true => arg.value_parser(names.clone()),
        false => arg,
    };
    let mut grammar = Args::command().mut_subcommands(|command| command.mut_args(offer));
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut grammar, "cgt", &mut script);
    print(runner, &script)
}

pub(crate) fn man(runner: &Runner, args: &ManArgs) -> Result<(), Stop> {
    let grammar = Args::command().disable_help_subcommand(true);
    if let Some(folder) = &args.output {
        return write_pages(grammar, folder)
            .map_err(|error| Stop::writing(folder.display(), &error));
    }
    let mut page = Vec::new();
    let rendered = clap_mangen::Man::new(grammar).render(&mut page);
    rendered.map_err(|error| Stop::writing("the page", &error))?;
    print(runner, &page)
}

fn write_pages(grammar: Command, folder: &Path) -> std::io::Result<()> {
    std::fs::create_dir_all(folder)?;
    clap_mangen::generate_to(grammar, folder)
}

fn print(runner: &Runner, text: &[u8]) -> Result<(), Stop> {
    runner.console.print(String::from_utf8_lossy(text).trim_end())
}
