//! Which compiler to test and on what language: flags, over `stagecheck.toml`, over defaults.

use std::env;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use stages::{Extra, Stage, Track};

use crate::config::{Config, Extras, FILE_NAME, OptimizerFlags, Seconds};
use crate::driver::{
    Compiler, EmptyParameters, Input, Known, OwnTarget, Produces, WorkingFolder, reference,
};
use crate::pipeline::Options;
use crate::project;
use crate::run::Policy;
use crate::target::Target;
use crate::toolchain::Linking;

/// The flags of every command that drives one compiler.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct Flags {
    /// The last stage to test, by number or name
    #[arg(long, value_name = "N|NAME", allow_negative_numbers = true)]
    pub stage: Option<Stage>,
    /// Also test the optional features: all of them, or those in a comma-separated list
    #[arg(long, value_name = "LIST", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    pub extras: Option<Extras>,
    /// The text that you follow, so that nothing is asked before it is taught
    #[arg(long, value_name = "stagecc|blog|book")]
    pub track: Option<Track>,

    /// The compiler to test. The source's path is appended, or put where {source} stands; {output}
    /// is a path that it may write to [default: from stagecheck.toml, else the reference compiler]
    #[arg(long, value_name = "COMMAND", help_heading = "The compiler")]
    pub compiler: Option<String>,
    /// What the compiler makes [default: found out]
    #[arg(long, value_name = "WHAT", help_heading = "The compiler")]
    pub produces: Option<Produces>,
    /// How the compiler wants an empty parameter list spelt [default: found out]
    #[arg(long, value_name = "SPELLING", help_heading = "The compiler")]
    pub main: Option<EmptyParameters>,
    /// How the compiler takes a program [default: found out]
    #[arg(long, value_name = "HOW", help_heading = "The compiler")]
    pub input: Option<Input>,
    /// What the compiler writes for: x86-64 (-m64), i386 (-m32), aarch64, riscv64, riscv32, mips or
    /// llvm [default: found out]
    #[arg(
        short = 'm',
        long,
        value_name = "NAME",
        overrides_with = "target",
        help_heading = "The compiler"
    )]
    pub target: Option<Target>,
    /// For a target of your own: the command that runs the compiler's output, given as {source} or last
    #[arg(long, value_name = "COMMAND", conflicts_with = "target", help_heading = "The compiler")]
    pub run: Option<String>,
    /// With --run: the command that first makes a program, {output}, of the compiler's output
    #[arg(long, value_name = "COMMAND", help_heading = "The compiler")]
    pub link: Option<String>,
    /// The flags that switch the compiler's optimiser on, or `none` if it is always on [default, from
    /// stage 19: -O for the reference compiler, --optimize on the book track]
    #[arg(
        long,
        alias = "optimise",
        value_name = "FLAGS",
        require_equals = true,
        help_heading = "The compiler"
    )]
    pub optimize: Option<OptimizerFlags>,
    /// Run the compiler in a copy of this folder, one test at a time [default: found out]
    #[arg(long, value_name = "DIR", help_heading = "The compiler")]
    pub working_dir: Option<PathBuf>,

    /// How many tests to run at once [default: one for each core]
    #[arg(long, short, value_name = "N", help_heading = "Running")]
    pub jobs: Option<NonZeroUsize>,
    /// The time limit for the compiler and for each program [default: 10 and 2]
    #[arg(long, value_name = "SECONDS", help_heading = "Running")]
    pub timeout: Option<Seconds>,
    /// Assemble and link with gcc itself, not by the quicker way
    #[arg(long, help_heading = "Running")]
    pub plain_gcc: bool,
}

#[derive(Debug, Clone)]
pub struct Settings {
    pub flags: Flags,
    /// All defaults, unless `stagecheck.toml` was read.
    pub config: Config,
}

impl Settings {
    /// Reads `stagecheck.toml`, unless the flags name a compiler.
    pub fn new(flags: Flags) -> Result<Settings> {
        let found = match flags.compiler {
            Some(_) => None,
            None => Config::find(
                &env::current_dir().context("cannot tell what the current folder is")?,
            )?,
        };
        if let Some(config) = &found {
            ensure!(
                config.compiler.is_some(),
                "{} does not say what to test; add a line such as compiler = \"./mycc\"",
                config.path().display()
            );
        }
        Ok(Settings { flags, config: found.unwrap_or_default() })
    }

    pub fn tests_reference(&self) -> bool {
        self.flags.compiler.is_none() && self.config.compiler.is_none()
    }

    /// In somebody's project, the reference compiler's results would be taken for their own.
    pub fn ensure_compiler_is_meant(&self) -> Result<()> {
        if self.tests_reference()
            && let Some(file) = project::sign_of_one(&env::current_dir()?)
        {
            bail!(
                "no compiler is named, and {} looks like part of one.\n\
                 Name yours with --compiler ./mycc, or with the line compiler = \"./mycc\" in a file {FILE_NAME}.\n\
                 To test the reference compiler, run this in an empty folder.",
                file.display()
            );
        }
        Ok(())
    }

    pub fn stage(&self) -> Option<Stage> {
        self.flags.stage.or(self.config.stage)
    }

    pub fn track(&self) -> Option<Track> {
        self.flags.track.or(self.config.track)
    }

    /// The reference compiler has every extra, and a learner's has none until they say so.
    pub fn extras(&self) -> Vec<Extra> {
        match self.flags.extras.as_ref().or(self.config.extras.as_ref()) {
            Some(Extras(chosen)) => chosen.clone(),
            None => Extra::all().filter(|_| self.tests_reference()).collect(),
        }
    }

    pub fn timeout(&self) -> Option<Seconds> {
        self.flags.timeout.or(self.config.timeout)
    }

    pub fn linking(&self) -> Linking {
        if self.flags.plain_gcc || self.config.plain_gcc {
            Linking::PlainGcc
        } else {
            Linking::Quick
        }
    }

    pub fn known(&self) -> Known {
        let is_own = self.flags.run.is_some() || self.config.run.is_some();
        let target = is_own.then_some(Target::Own).or(self.flags.target).or(self.config.target);
        Known {
            produces: self.flags.produces.or(self.config.produces),
            parameters: self.flags.main.or(self.config.main),
            input: self.flags.input.or(self.config.input),
            target: target.or(self.tests_reference().then(Target::default)),
        }
    }

    pub fn policy(&self) -> Policy {
        let default = Policy::default();
        Policy {
            jobs: self.flags.jobs.or(self.config.jobs).unwrap_or(default.jobs),
            fail_fast: self.config.fail_fast,
            ..default
        }
    }

    pub fn options(&self) -> Options {
        let mut options = Options {
            track: self.track().unwrap_or_default(),
            must_optimize: self.optimizer_flags(self.stage().unwrap_or(Stage::LAST)).is_some(),
            ..Options::default()
        };
        if let Some(Seconds(time)) = self.timeout() {
            options.compiler_limits.time = time;
            options.program_limits.time = time;
        }
        options
    }

    /// `None` if there is no optimiser at `stage`, or nothing says how to switch it on.
    fn optimizer_flags(&self, stage: Stage) -> Option<OptimizerFlags> {
        let usual = match (self.track(), self.stage()) {
            _ if self.tests_reference() => Some("-O"),
            // With no stage named, the compiler may be far from having an optimiser.
            (Some(Track::Book), Some(_)) => Some("--optimize"),
            _ => None,
        };
        let usual = usual.map(|flag| OptimizerFlags(vec![flag.to_owned()]));
        let standing = self.config.optimize.clone().or(usual);
        self.flags.optimize.clone().or(standing.filter(|_| stage >= Stage::OPTIMIZER))
    }

    pub fn switch_optimizer_on(&self, mut compiler: Compiler, stage: Stage) -> Compiler {
        let flags = self.optimizer_flags(stage).map_or(Vec::new(), |OptimizerFlags(flags)| flags);
        if !flags.is_empty() {
            compiler.description += &format!(", with {}", flags.join(" "));
        }
        if stage >= Stage::OPTIMIZER {
            compiler.optimizer = Some(flags);
        } else {
            compiler.arguments.extend(flags);
        }
        compiler
    }

    /// Builds the compiler to be tested at `stage`, with its optimiser on if it should have one.
    pub fn build_compiler(&self, stage: Stage) -> Result<Compiler> {
        Ok(self.switch_optimizer_on(self.build_plain_compiler(stage)?, stage))
    }

    fn build_plain_compiler(&self, stage: Stage) -> Result<Compiler> {
        let Settings { flags, config } = self;
        let mut compiler = match (&flags.compiler, &config.compiler) {
            (Some(command), _) => Compiler::parse(command, ".".as_ref())?,
            (None, Some(command)) => {
                config.build()?;
                let compiler = Compiler::parse(command, &config.folder)
                    .with_context(|| format!("in {}", config.path().display()))?;
                Compiler {
                    description: format!("{command}, from {}", config.path().display()),
                    ..compiler
                }
            }
            (None, None) => {
                self.ensure_compiler_is_meant()?;
                return reference::compiler(stage, self.known().target.unwrap_or_default());
            }
        };
        if let Some(folder) = flags
            .working_dir
            .clone()
            .or_else(|| Some(config.folder.join(config.working_dir.as_ref()?)))
        {
            ensure!(folder.is_dir(), "the working folder {} does not exist", folder.display());
            compiler.working_folder = Some(WorkingFolder::Required(folder));
        }
        Ok(Compiler { own_target: self.own_target()?.map(Box::new), ..compiler })
    }

    fn own_target(&self) -> Result<Option<OwnTarget>> {
        let Settings { flags, config } = self;
        let command = |flag: &Option<String>, key: &Option<String>| match (flag, key) {
            (Some(command), _) => Compiler::parse(command, ".".as_ref()).map(Some),
            (None, Some(command)) => Compiler::parse(command, &config.folder).map(Some),
            (None, None) => Ok(None),
        };
        let link = command(&flags.link, &config.link).context("in `link`")?;
        let Some(run) = command(&flags.run, &config.run).context("in `run`")? else {
            let is_wanted = link.is_some() || self.known().target.is_some_and(Target::is_own);
            ensure!(
                !is_wanted,
                "a target of your own needs `run`, the command that runs a program"
            );
            return Ok(None);
        };
        Ok(Some(OwnTarget { link, run }))
    }
}

impl Flags {
    /// The flags that were given, but for the stage and the number of jobs, as they would be typed.
    pub fn words(&self) -> Vec<String> {
        let extras = self.extras.as_ref().map(|Extras(chosen)| match chosen.len() {
            0 => "--extras=none".to_owned(),
            count if count == Extra::all().count() => "--extras".to_owned(),
            _ => format!(
                "--extras={}",
                chosen.iter().map(Extra::to_string).collect::<Vec<_>>().join(",")
            ),
        });
        let with_values = [
            ("--compiler", self.compiler.clone()),
            ("--produces", self.produces.map(|produces| produces.to_string())),
            ("--input", self.input.map(|input| input.to_string())),
            ("--link", self.link.clone()),
            ("--run", self.run.clone()),
            ("--main", self.main.map(|spelling| spelling.to_string())),
            ("--working-dir", self.working_dir.as_ref().map(|folder| folder.display().to_string())),
            ("--track", self.track.map(|track| track.to_string())),
            ("--timeout", self.timeout.map(|Seconds(time)| time.as_secs_f64().to_string())),
        ];
        let pairs = with_values.into_iter().filter_map(|(flag, value)| {
            Some([flag.to_owned(), shell_words::quote(&value?).into_owned()])
        });
        let alone = [
            self.target.map(Target::flag),
            extras,
            self.optimize.as_ref().map(|OptimizerFlags(flags)| {
                let list = if flags.is_empty() { "none".to_owned() } else { flags.join(",") };
                format!("--optimize={}", shell_words::quote(&list))
            }),
            self.plain_gcc.then(|| "--plain-gcc".to_owned()),
        ];
        pairs.flatten().chain(alone.into_iter().flatten()).collect()
    }
}
