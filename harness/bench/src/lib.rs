//! `stagecheck bench`: times the programs that a compiler makes, beside gcc's and tcc's.

mod chart;
mod json;
mod kernel;
mod results;
mod rival;
mod timing;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use harness_core::driver::Compiler;
use harness_core::driver::reference::{self, Profile};
use harness_core::pipeline::{Options, Pipeline};
use harness_core::progress::Progress;
use harness_core::report::failure::{self, Colours};
use harness_core::report::human::TRIVIAL_PROGRAM_ADVICE;
use harness_core::settings::{Flags, Settings};
use harness_core::toolchain::Toolchain;
use harness_core::{Conclusion, run, terminal};
use harness_process::Limits;
use stages::Stage;

use results::Results;
use timing::Stopwatch;

/// The kernels use the whole language, which is complete at this stage.
const FIRST_STAGE: Stage = Stage::at::<18>();

#[derive(Debug, Clone, clap::Args)]
pub struct Arguments {
    /// C programs to time in place of the built-in kernels
    #[arg(value_name = "FILE.c")]
    files: Vec<PathBuf>,
    /// Time only the kernels whose id contains this, such as `tuning` or `quicksort`
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// How often to compile and run each program; the shortest times count
    #[arg(long, value_name = "N", default_value = "3")]
    runs: NonZeroUsize,
    /// How to report
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Debug, Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Human,
    Json,
}

pub fn run(arguments: Arguments) -> Result<Conclusion> {
    let settings = Settings::new(arguments.flags)?;
    let stage = settings.stage().unwrap_or(Stage::LAST);
    ensure!(
        stage >= FIRST_STAGE || !arguments.files.is_empty(),
        "the kernels need stage {FIRST_STAGE}, and this is stage {stage}; name C files of your own to time those"
    );
    let kernels = kernel::choose(&arguments.files, arguments.filter.as_deref(), stage)?;
    let progress = Progress::of(kernels.len());
    progress.begin("building the compiler and trying it");
    let toolchain = Toolchain::new(settings.linking())?;
    let compiler = build_compiler(&settings, stage)?;

    let mut subject = Pipeline::new(&toolchain, &compiler, settings.known(), options(&settings))?;
    if let Some(trivial) = run::probe(&mut subject, settings.known(), stage)? {
        drop(progress);
        let failure = failure::render(&trivial, None, Colours::Automatic);
        eprintln!("{failure}\n{TRIVIAL_PROGRAM_ADVICE}");
        return Ok(Conclusion::Failure);
    }
    let rivals = rival::all(subject.habits)?;
    let stopwatch = Stopwatch {
        rivals: rivals.iter().map(|rival| rival.pipeline(&subject)).collect::<Result<_>>()?,
        subject: &subject,
        extras: settings.extras(),
        runs: arguments.runs,
    };
    let mut rows = Vec::new();
    for kernel in kernels {
        progress.begin(&kernel.test.id);
        rows.push(stopwatch.time(kernel)?);
        progress.count_one();
    }
    drop(progress);

    let results = Results {
        compiler: compiler.description.clone(),
        target: subject.habits.target,
        runs: arguments.runs,
        rivals: rivals.iter().map(|rival| rival.name).collect(),
        rows,
    };
    terminal::print(&match arguments.format {
        Format::Human => chart::render(&results),
        Format::Json => json::render(&results)?,
    })?;
    results.conclusion()
}

/// The reference compiler is built for speed here, since its own running time is measured too.
fn build_compiler(settings: &Settings, stage: Stage) -> Result<Compiler> {
    if !settings.tests_reference() {
        return settings.build_compiler(stage);
    }
    let target = settings.known().target.unwrap_or_default();
    let compiler = reference::compiler_built_for(Profile::Release, stage, target)?;
    Ok(settings.switch_optimizer_on(compiler, stage))
}

fn options(settings: &Settings) -> Options {
    let mut options = settings.options();
    if settings.timeout().is_none() {
        // A kernel works far harder than a test, and unoptimised code may be ten times as slow.
        options.program_limits.time = 3 * Limits::COMPILER.time;
    }
    options
}
