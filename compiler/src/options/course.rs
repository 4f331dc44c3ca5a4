//! The flags that serve the course, and the stage that `--version` names.

#![cfg(feature = "course")]

use std::sync::LazyLock;

use clap::{Args, ValueEnum};
use stages::Stage;

/// The stage that this compiler was built at.
pub const STAGE: Stage = match u8::from_str_radix(env!("STAGECC_STAGE"), 10) {
    Ok(number) => Stage::new(number).expect("there is a feature for each stage and no more"),
    Err(_) => panic!("build.rs sets a number"),
};

static VERSION: LazyLock<String> =
    LazyLock::new(|| format!("{} (stage {STAGE}, {})", env!("CARGO_PKG_VERSION"), STAGE.name()));

// The phase flags are those that the test runner of Nora Sandler's book passes.
#[derive(Args)]
#[command(long_version = VERSION.as_str())]
pub struct Flags {
    /// Stop after the lexer, and write nothing
    #[arg(long, group = "phase", conflicts_with = "emit")]
    pub lex: bool,

    /// Stop after the parser, and write nothing
    #[arg(long, group = "phase", conflicts_with = "emit")]
    pub parse: bool,

    /// Stop after the program has been checked, and write nothing
    #[arg(long, group = "phase", conflicts_with = "emit")]
    validate: bool,

    /// Stop after the intermediate representation, and write nothing
    #[arg(long, group = "phase", conflicts_with = "emit")]
    pub tacky: bool,

    /// Stop after generating assembly, and write nothing
    #[arg(long, group = "phase", conflicts_with = "emit")]
    pub codegen: bool,

    /// The system whose names and sections the assembly uses
    #[arg(long, default_value = "linux")]
    pub platform: Platform,
}

impl Flags {
    pub fn stops_early(&self) -> bool {
        self.lex || self.parse || self.validate || self.tacky || self.codegen
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Platform {
    Linux,
    Macos,
}
