//! `stagecheck new`: a starter kit in an empty folder.

use std::path::PathBuf;

use anyhow::{Result, bail};
use harness_core::{Conclusion, contents};
use stages::Stage;
use stages::export::Files;
use strum::Display;

use crate::{project, solution};

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// A new or empty folder for the project
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The language that you will write the compiler in
    #[arg(long, value_enum, ignore_case = true)]
    language: Language,
    /// Start here, with the earlier stages solved: any stage for rust, 2 for python, 2 or 4 for
    /// flex-bison
    #[arg(long, value_name = "N", default_value = "1")]
    from_stage: Stage,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, clap::ValueEnum)]
#[strum(serialize_all = "kebab-case")]
enum Language {
    Rust,
    Python,
    FlexBison,
}

pub fn run(arguments: Arguments) -> Result<Conclusion> {
    let (language, stage) = (arguments.language, arguments.from_stage);
    project::create(&arguments.folder, &kit(language, stage)?)?;
    println!("Made a {language} project, ready for stage {stage}. Next:\n");
    println!("    cd {}", project::quoted(&arguments.folder));
    println!("    stagecheck lesson    # read about the stage");
    println!("    stagecheck           # see what is left to do");
    Ok(Conclusion::Success)
}

fn kit(language: Language, stage: Stage) -> Result<Files> {
    match (language, stage.previous()) {
        (Language::Rust, Some(solved)) => solution::cargo_project(solved, stage),
        // The Rust kit is the first solution with its passes taken out, so the driver exists once.
        (Language::Rust, None) => {
            let mut files = solution::cargo_project(stage, stage)?;
            files.extend(layers(language, stage)?);
            Ok(files)
        }
        _ => layers(language, stage),
    }
}

/// The kit's `start` folder, with each `from-stage-N` up to `stage` laid over it.
fn layers(language: Language, stage: Stage) -> Result<Files> {
    let layer = |stage: Stage| {
        let name = match stage {
            Stage::FIRST => "start".to_owned(),
            later => format!("from-stage-{later}"),
        };
        let files = project::text_files(&format!("{}/kits/{language}/{name}", contents::LESSONS));
        Some(files).filter(|files| !files.is_empty())
    };
    if layer(stage).is_none() {
        let offered = Stage::all().filter(|&stage| layer(stage).is_some());
        let offered: Vec<_> = offered.map(|stage| stage.to_string()).collect();
        bail!(
            "the {language} kit starts at stage {}, not {stage}; the rust kit starts at any stage",
            offered.join(" or ")
        );
    }
    Ok(stage.and_earlier().filter_map(layer).flatten().collect())
}
