//! The Rust in the manual. Each block is an excerpt of code that is run, such as the tests here.

use std::error::Error;

use super::page::PAGES;
use super::{all_hold, files, read, root};

/// The lines that are not blank, without their indentation or the marks of a doc comment.
fn bare(code: &str) -> String {
    let lines = code.lines().map(|line| line.trim_start_matches([' ', '/', '!']));
    lines.filter(|line| !line.is_empty()).fold("\n".into(), |all, line| all + line + "\n")
}

#[test]
fn each_block_is_an_excerpt() {
    let paths = ["crates", "xtask"].map(|name| files(&root().join(name), &["rs", "in", "toml"]));
    let sources = Vec::from_iter(paths.iter().flatten().map(|path| bare(&read(path))));
    let mut checks = Vec::new();
    for page in PAGES.iter() {
        for block in page.blocks(&["rust", "toml"]).map(bare) {
            let is_found = sources.iter().any(|source| source.contains(&block));
            checks.push(page.require(is_found, || format!("no source file has{block}")));
        }
    }
    all_hold(checks);
}

#[test]
fn readme() -> Result<(), Box<dyn Error>> {
    use cgt_core::{Evaluator, Game};
    use cgt_games::{Domineering, Grid};
    use cgt_thermo::Thermal;

    let board = Evaluator::new(Domineering).value(&Grid::empty(2, 3)?);
    assert_eq!(board, "{2|-1/2}".parse::<Game>()?);
    assert_eq!((board + Game::STAR).temperature().to_string(), "5/4");
    Ok(())
}

#[test]
fn tutorial() -> Result<(), Box<dyn Error>> {
    use cgt_core::{Evaluator, Game, Limits, Outcome};
    use cgt_games::{Domineering, Grid};
    use std::time::Duration;

    let fight: Game = "{1|0}".parse()?;
    assert_eq!(fight + fight, Game::from(1));
    assert_eq!(Game::UP.partial_cmp(&Game::STAR), None); // They are confused.

    let (domineering, board) = (Evaluator::new(Domineering), Grid::empty(4, 4)?);
    let value = Limits::new().time(Duration::from_secs(60)).run(|| domineering.value(&board))?;
    assert_eq!(value.outcome(), Outcome::Next);
    Ok(())
}
