//! What serves the course rather than the learner. A stage's export leaves all of it out.

mod hints;
mod preprocess;

use std::path::Path;
use std::sync::LazyLock;

use clap::{Args, ValueEnum};
use stages::Stage;

use crate::driver::{self, about};
use crate::options::Options;
use crate::source::{Error, Result};
use crate::target::Target;
use crate::{lexer, parser};

/// The stage that this compiler was built at.
const STAGE: Stage = match u8::from_str_radix(env!("STAGECC_STAGE"), 10) {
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
    lex: bool,

    /// Stop after the parser, and write nothing
    #[arg(long, group = "phase", conflicts_with = "emit")]
    parse: bool,

    /// Stop after the program has been checked, and write nothing
    #[arg(long, group = "phase", conflicts_with = "emit")]
    validate: bool,

    /// Stop after the intermediate representation, and write nothing
    #[arg(long, group = "phase", conflicts_with = "emit")]
    tacky: bool,

    /// Stop after generating assembly, and write nothing
    #[arg(long, group = "phase", conflicts_with = "emit")]
    codegen: bool,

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

pub const MACOS: Target = Target {
    word: 8,
    gcc_flags: &["-arch", "x86_64"],
    symbol_prefix: "_",
    #[cfg(feature = "comparisons")]
    label_prefix: "L",
    #[cfg(feature = "doubles")]
    read_only_section: ".const",
    footer: ".text",
};

fn check_usage(options: &Options) -> driver::Result<()> {
    if options.course.platform == Platform::Macos && options.bits == "32" {
        return Err(about("--platform macos")("macOS has no i386 target, so leave out -m32"));
    }
    Ok(())
}

/// Compiles one C file, with a preprocessor in front and hints on its errors.
pub fn translate(path: &Path, options: &Options) -> driver::Result<String> {
    check_usage(options)?;
    let source = driver::read(path)?;
    if !preprocess::is_needed(&source) {
        return compile(source.text, options).map_err(|error| source.report(&error));
    }
    let expansion = preprocess::expand(path, options)?;
    compile(expansion.text, options).map_err(|error| expansion.report(error))
}

fn compile(text: &'static str, options: &Options) -> Result<String> {
    let flags = &options.course;
    let result = if flags.stops_early() && !flags.codegen {
        run_phases(text, options).map(|()| String::new())
    } else {
        crate::compile(text, options)
    };
    result.map_err(|error| match hints::hint(text, &error) {
        Some(hint) => Error { message: format!("{}; {hint}", error.message), ..error },
        None => error,
    })
}

/// Runs the pipeline as far as a phase flag says.
fn run_phases(text: &'static str, options: &Options) -> Result<()> {
    let tokens = lexer::lex(text)?;
    if options.course.lex {
        return Ok(());
    }
    let program = parser::parse(tokens);
    if options.course.parse {
        return program.map(drop);
    }
    #[cfg(feature = "locals")]
    let program = crate::resolve::resolve(program?);
    #[cfg(feature = "longs")]
    let program = {
        let word = options.target().word;
        let typed = crate::typecheck::check(program?, word);
        typed.map(|typed| options.course.tacky.then(|| crate::lower::lower(typed, word)))
    };
    program.map(drop)
}
