//! The flags for a program of several files.

#![cfg(any(feature = "functions", feature = "course"))]

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Write an object file, and do not link it
    #[arg(short = 'c')]
    pub object_only: bool,
    /// Link with a library, such as -lm
    #[arg(short, value_name = "LIB")]
    pub libraries: Vec<String>,
}
