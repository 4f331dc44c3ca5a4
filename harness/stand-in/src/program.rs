//! What the stand-in does with one command line.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use crate::invocation::Invocation;
use crate::placement::SUITS_EITHER;
use crate::setup::{ORDERS_VARIABLE, ORIGIN_SUFFIX, Orders, SETUP_FILE, Setup, Support};
use crate::words::Words;

pub fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: stagecheck's stand-in for gcc: {error}");
        ExitCode::from(2)
    })
}

fn run() -> io::Result<ExitCode> {
    let setup = fs::read_to_string(env::current_exe()?.with_file_name(SETUP_FILE))?;
    let setup = Setup::from_text(&setup).ok_or(io::Error::other("its setup is damaged"))?;
    let orders = env::var(ORDERS_VARIABLE).ok().and_then(|text| Orders::from_text(&text));
    let orders = orders.unwrap_or_default();
    let mut arguments: Vec<_> =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let as_given = Invocation::read(&arguments);
    let target = as_given.target.as_ref().unwrap_or(&setup.usual_target);
    let support = setup.support.iter().find(|support| support.target == *target);
    arguments.splice(0..0, defaults(&as_given, support));
    let invocation = Invocation::read(&arguments);
    if let Some(record) = &orders.record {
        keep_assembly(&invocation, &mut arguments, record.as_ref())?;
    }
    if !invocation.stops_before_linking && !invocation.inputs.is_empty() {
        if orders.underscores {
            drop_underscores(&invocation, &mut arguments, &setup.gcc, target)?;
        }
        if !orders.link_with.is_empty() {
            arguments.extend(["-x", "none"].map(String::from));
            arguments.extend(support.map(|support| support.hooks.clone()));
            arguments.extend(orders.link_with);
        }
    }
    let invocation = Invocation::read(&arguments);
    let bare = support.and_then(|support| support.bare.as_ref());
    let bare = bare.filter(|_| !invocation.has_own_start && !invocation.stops_before_linking);
    if let Some(support) = support.filter(|_| !invocation.unfamiliar) {
        let folder = env::temp_dir().join(format!("stand-in-{}", std::process::id()));
        if fs::create_dir(&folder).is_ok() {
            let start = bare.map(|bare| &*bare.start);
            let followed = follow_recipe(&invocation, &arguments, support, start, &folder);
            let _ = fs::remove_dir_all(&folder);
            if followed.is_some() {
                return Ok(ExitCode::SUCCESS);
            }
        }
    }
    if let Some(bare) = bare {
        arguments.retain(|argument| argument != "-lc" && argument != "-lm");
        arguments.extend(bare.flags.iter().cloned());
        arguments.extend(["-x", "none", &bare.start].map(String::from));
    }
    let status = Command::new(&setup.gcc).args(arguments).env("PATH", &setup.path).status()?;
    Ok(status.code().map_or(ExitCode::FAILURE, |code| ExitCode::from(code as u8)))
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
fn keep_assembly(
    invocation: &Invocation,
    arguments: &mut [String],
    record: &Path,
) -> io::Result<()> {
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
            fs::write(record.with_extension(ORIGIN_SUFFIX), &*original.to_string_lossy())?;
        }
    }
    Ok(())
}

/// Replaces each assembly input with an object in which `_main` is `main`, and so on. Renaming in
/// the text would turn a function `_si` into a register of Intel syntax.
fn drop_underscores(
    invocation: &Invocation,
    arguments: &mut Vec<String>,
    gcc: &str,
    target: &str,
) -> io::Result<()> {
    for input in invocation.inputs.iter().filter(|input| input.is_assembly).rev() {
        let source = &arguments[input.position];
        let object = env::temp_dir()
            .join(format!("renamed-{}.o", input.position))
            .to_string_lossy()
            .into_owned();
        let flags = [target, "-c", "-x", "assembler", source, "-o", &object];
        let assembled = Command::new(gcc).args(flags).output()?;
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
        let renamed = Command::new("objcopy").args(renames).output()?;
        if !renamed.status.success() {
            return Err(io::Error::other(String::from_utf8_lossy(&renamed.stderr)));
        }
        arguments.splice(input.position..=input.position, ["-xnone".to_owned(), object]);
    }
    Ok(())
}

/// Gives `None` on any failure, having printed nothing. The objects go in `scratch`.
fn follow_recipe(
    invocation: &Invocation,
    arguments: &[String],
    support: &Support,
    bare_start: Option<&str>,
    scratch: &Path,
) -> Option<()> {
    let wanted = invocation.placement.unwrap_or(support.placement);
    let recipe = support.recipes.iter().find(|recipe| recipe.placement == wanted)?;
    let mut commands = Vec::new();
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
                let object = format!("{}/{}.o", scratch.display(), input.position);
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
        let output = Command::new(&command[0]).args(&command[1..]).output();
        let output = output.ok().filter(|output| output.status.success())?;
        warnings.extend(output.stderr);
    }
    io::stderr().write_all(&warnings).ok()
}
