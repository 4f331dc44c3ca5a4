//! What the harness tells the stand-in.

use crate::placement::Placement;
use crate::recipe::Recipe;
use crate::words::field_by_field;

/// Holds the [`Setup`], beside the program.
pub const SETUP_FILE: &str = "stand-in.setup";
/// Holds the [`Orders`].
pub const ORDERS_VARIABLE: &str = "STAGECHECK_LINK";
/// Beside the copy of the assembly, a file with this suffix says where the original was.
pub const ORIGIN_SUFFIX: &str = "origin";

/// What holds for a whole run.
#[derive(Debug)]
pub struct Setup {
    pub gcc: String,
    /// The PATH without the stand-in.
    pub path: String,
    /// The flag of the target that gcc builds for unless it is told otherwise.
    pub usual_target: String,
    /// For each target that works here.
    pub support: Vec<Support>,
}
field_by_field!(Setup: gcc, path, usual_target, support);

/// How to link programs for one target.
#[derive(Debug, Clone)]
pub struct Support {
    /// The flag that asks gcc for the target.
    pub target: String,
    /// For a link that does not choose its own.
    pub placement: Placement,
    pub recipes: Vec<Recipe>,
    /// The object that companions need.
    pub hooks: String,
    pub bare: Option<Bare>,
}
field_by_field!(Support: target, placement, recipes, hooks, bare);

/// How to link where there is no libc.
#[derive(Debug, Clone)]
pub struct Bare {
    /// The object that takes its place.
    pub start: String,
    pub flags: Vec<String>,
}
field_by_field!(Bare: start, flags);

/// What holds for one test.
#[derive(Debug, Clone, Default)]
pub struct Orders {
    /// Where to copy the assembly.
    pub record: Option<String>,
    /// The test's companions and libraries, to be added to a link.
    pub link_with: Vec<String>,
    /// Whether the assembly puts `_` before each name, as on macOS.
    pub underscores: bool,
}
field_by_field!(Orders: record, link_with, underscores);
