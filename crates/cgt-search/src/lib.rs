//! Searches over the positions of any ruleset.

mod catalogue;
mod playouts;
mod polyominoes;
mod reachable;
mod solver;
mod strategy;
mod sum;
pub mod sweep;

pub use catalogue::{Catalogue, CatalogueError};
pub use playouts::{PlayoutCounts, Playouts};
pub use polyominoes::polyominoes;
pub use reachable::{Depth, Reachable};
pub use solver::Solver;
pub use strategy::{Strategy, StrategyError};
pub use sum::{Move, Sum, Summand};
