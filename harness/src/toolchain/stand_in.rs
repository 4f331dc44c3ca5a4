//! The `gcc` that a compiler under test finds first on its PATH: this program under another name.
//!
//! It keeps a copy of the assembly, and assembles and links by the quick recipe. Whatever it
//! does not recognise, and whatever fails that way, goes to the real gcc, which has the last word.

use std::collections::{BTreeSet, HashMap};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::invocation::Invocation;
use super::placement::SUITS_EITHER;
use super::prepare::{BARE_FLAGS, Runtime, Support};
use crate::process::{Scratch, replace_this_process, run_within_job};
use crate::target::Target;

/// The names that this program answers to.
pub const NAMES: [&str; 2] = ["gcc", "cc"];
/// Lies beside the links with those names.
pub const SETUP_FILE: &str = "stand-in.json";
pub const ORDERS_VARIABLE: &str = "STAGECHECK_LINK";
/// Beside the copy of the assembly, a link with this suffix says where the original was.
pub const ORIGIN_SUFFIX: &str = "origin";

/// What holds for a whole run.
#[derive(Debug, Serialize, Deserialize)]
pub struct Setup {
    pub gcc: PathBuf,
    /// The PATH without the stand-in.
    pub path: String,
    /// For each target that works here.
    pub support: HashMap<Target, Support>,
}

/// What holds for one test.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Orders {
    /// Where to copy the assembly.
    pub record: Option<PathBuf>,
    /// The test's companions and libraries, to be added to a link.
    pub link_with: Vec<String>,
    /// Whether the assembly puts `_` before each name, as on macOS.
    pub underscores: bool,
}

pub fn is_called() -> bool {
    let called = PathBuf::from(env::args_os().next().unwrap_or_default());
    NAMES.iter().any(|name| called.ends_with(name))
}

/// Returns only if the work is done without gcc, or gcc cannot be started.
pub fn run() -> Result<()> {
    let setup = Setup::find()?;
    let orders: Orders = env::var(ORDERS_VARIABLE)
        .map_or(Ok(Orders::default()), |json| serde_json::from_str(&json))?;
    let mut arguments: Vec<_> =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let as_given = Invocation::read(&arguments);
    let support = setup.support.get(&as_given.target);
    arguments.splice(0..0, defaults(&as_given, support));
    let invocation = Invocation::read(&arguments);
    if let Some(record) = &orders.record {
        keep_assembly(&invocation, &mut arguments, record)?;
    }
    if !invocation.stops_before_linking && !invocation.inputs.is_empty() {
        if orders.underscores {
            drop_underscores(&invocation, &mut arguments, &setup)?;
        }
        if !orders.link_with.is_empty() {
            arguments.extend(["-x", "none"].map(String::from));
            arguments.extend(support.map(|support| support.hooks.to_string_lossy().into_owned()));
            arguments.extend(orders.link_with);
        }
    }
    let invocation = Invocation::read(&arguments);
    let bare_start = match support.map(|support| &support.runtime) {
        Some(Runtime::Bare(start)) if !invocation.has_own_start => start.to_str(),
        _ => None,
    };
    if let Some(support) = support.filter(|_| !invocation.unfamiliar)
        && follow_recipe(&invocation, &arguments, support, bare_start).is_some()
    {
        return Ok(());
    }
    if let Some(start) = bare_start.filter(|_| !invocation.stops_before_linking) {
        arguments.retain(|argument| argument != "-lc" && argument != "-lm");
        arguments.extend(BARE_FLAGS.into_iter().chain(["-x", "none", start]).map(String::from));
    }
    Err(replace_this_process(&setup.gcc, &arguments, setup.path.as_ref()))
        .context("cannot start gcc")
}

impl Setup {
    fn find() -> Result<Setup> {
        let path = env::var_os("PATH").unwrap_or_default();
        let json =
            env::split_paths(&path).find_map(|folder| fs::read(folder.join(SETUP_FILE)).ok());
        Ok(serde_json::from_slice(
            &json.context("stagecheck stands in for gcc only during a run")?,
        )?)
    }
}

/// The options that make every host's gcc alike. They come first, so the compiler's own win.
fn defaults(invocation: &Invocation, support: Option<&Support>) -> Vec<String> {
    let mut options = vec![SUITS_EITHER.to_owned()];
    if invocation.placement.is_none() && !invocation.stops_before_linking {
        options.extend(support.map(|support| support.placement.flag().to_owned()));
    }
    options
}

/// Copies the first assembly input, which the compiler is likely to delete. Standard input can be
/// read only once, so the copy takes its place.
fn keep_assembly(invocation: &Invocation, arguments: &mut [String], record: &Path) -> Result<()> {
    let Some(input) = invocation.inputs.iter().find(|input| input.is_assembly) else {
        return Ok(());
    };
    let argument = &mut arguments[input.position];
    if argument == "-" {
        io::copy(&mut io::stdin(), &mut fs::File::create(record)?)?;
        *argument = record.to_string_lossy().into_owned();
    } else if !record.exists() {
        // If the file is missing, gcc will say so.
        if let Ok(original) = fs::canonicalize(argument) {
            fs::copy(&original, record)?;
            symlink(original, record.with_extension(ORIGIN_SUFFIX))?;
        }
    }
    Ok(())
}

/// Replaces each assembly input with an object in which `_main` is `main`, and so on. Renaming in
/// the text would turn a function `_si` into a register of Intel syntax.
fn drop_underscores(
    invocation: &Invocation,
    arguments: &mut Vec<String>,
    setup: &Setup,
) -> Result<()> {
    for input in invocation.inputs.iter().filter(|input| input.is_assembly).rev() {
        let source = &arguments[input.position];
        let object = env::temp_dir()
            .join(format!("renamed-{}.o", input.position))
            .to_string_lossy()
            .into_owned();
        let assembled = run_within_job(
            &setup.gcc,
            &[invocation.target.flag(), "-c", "-x", "assembler", source, "-o", &object],
        )?;
        if !assembled.status.success() {
            continue;
        }
        let text = String::from_utf8_lossy(&fs::read(source)?).into_owned();
        let words = text.split(|c: char| !(c.is_ascii_alphanumeric() || c == '_' || c == '.'));
        let names: BTreeSet<_> = words
            .filter_map(|word| word.strip_prefix('_'))
            .filter(|name| !name.is_empty() && !name.contains('.'))
            .collect();
        let mut renames: Vec<_> =
            names.iter().map(|name| format!("--redefine-sym=_{name}={name}")).collect();
        renames.push(object.clone());
        let renamed = run_within_job("objcopy", &renames).context("cannot start objcopy")?;
        ensure!(renamed.status.success(), "{}", String::from_utf8_lossy(&renamed.stderr));
        arguments.splice(input.position..=input.position, ["-xnone".to_owned(), object]);
    }
    Ok(())
}

/// Gives `None` on any failure, having printed nothing.
fn follow_recipe(
    invocation: &Invocation,
    arguments: &[String],
    support: &Support,
    bare_start: Option<&str>,
) -> Option<()> {
    let wanted = invocation.placement.unwrap_or(support.placement);
    let (_, recipe) = support.recipes.iter().find(|(placement, _)| *placement == wanted)?;
    let mut commands = Vec::new();
    let scratch = Scratch::new().ok()?;
    if invocation.stops_before_linking {
        let [input] = &invocation.inputs[..] else {
            return None;
        };
        commands.push(recipe.assemble(
            &arguments[input.position],
            invocation.output.as_ref().filter(|_| input.is_assembly)?,
        ));
    } else {
        let mut objects = Vec::new();
        for input in &invocation.inputs {
            let path = &arguments[input.position];
            if input.is_assembly {
                let object = format!("{}/{}.o", scratch.path().display(), input.position);
                commands.push(recipe.assemble(path, &object));
                objects.push(object);
            } else {
                objects.push(path.clone());
            }
        }
        objects.extend(bare_start.map(String::from));
        commands.push(recipe.link(&objects, invocation.output.as_deref().unwrap_or("a.out")));
    }
    let mut warnings = Vec::new();
    for command in commands {
        let output = run_within_job(&command[0], &command[1..])
            .ok()
            .filter(|output| output.status.success())?;
        warnings.extend(output.stderr);
    }
    io::stderr().write_all(&warnings).ok()
}
