//! Tests C compilers, stage by stage.
//!
//! Data goes one way: [`suite`] discovers tests, [`driver`] works out how to drive the compiler,
//! [`pipeline`] compiles, links and runs one test with the [`toolchain`], [`judge`] gives the
//! verdict, [`run`] does all that on every core, and [`report`] presents it. Each command is built
//! on those, and every child process is started by [`process`].

pub mod bench;
pub mod c_tokens;
pub mod cache;
pub mod check;
pub mod checkout;
pub mod cli;
pub mod config;
pub mod course;
pub mod doctor;
pub mod driver;
pub mod embedded;
pub mod fuzz;
pub mod grade;
pub mod grammar;
pub mod judge;
pub mod parallel;
pub mod pipeline;
pub mod process;
pub mod project;
pub mod report;
pub mod run;
pub mod settings;
pub mod suite;
pub mod target;
pub mod terminal;
pub mod text_file;
pub mod toolchain;
pub mod variants;
pub mod watch;
