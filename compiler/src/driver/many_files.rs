//! Builds from any number of C, assembly and object files.

#![cfg(all(feature = "functions", not(feature = "course")))]

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

use crate::{options::Options, source::Source};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn build(options: &Options) -> Result<()> {
    // Each C file's assembly takes its place. No result is written until all have compiled.
    let (folder, mut files) = (tempfile::tempdir()?, options.inputs.clone());
    for (number, file) in files.iter_mut().enumerate() {
        if file.extension() == Some("c".as_ref()) {
            let name = file.display().to_string();
            let text = fs::read_to_string(&file).map_err(|cause| format!("{name}: {cause}"))?;
            *file = folder.path().join(format!("{number}.s"));
            fs::write(file, crate::compile(Box::leak(Box::new(Source { name, text })), options)?)?;
        }
    }
    if options.emit.is_none() && !options.assembly_only && !options.linking.object_only {
        // The linker searches a library only for what the files before it need.
        files.extend(options.linking.libraries.iter().map(|name| format!("-l{name}").into()));
        // `sqrt` and its kin are part of C's library, but in a file of their own.
        #[cfg(feature = "doubles")]
        files.push("-lm".into());
        return gcc(options, &files, output(&options.inputs[0], "", options)?);
    }
    for (input, file) in options.inputs.iter().zip(files) {
        match options.output {
            Some(_) if options.inputs.len() > 1 => Err("one -o will not do for several results")?,
            _ if file == *input && options.assembly_only => Err("-S takes only C files")?,
            _ if options.emit.is_some() => print!("{}", fs::read_to_string(file)?),
            _ if options.assembly_only => fs::write(output(input, "s", options)?, fs::read(file)?)?,
            _ => gcc(options, &["-c".into(), file], output(input, "o", options)?)?,
        }
    }
    Ok(())
}

/// Where the result for `input` goes, so long as no input is there.
fn output(input: &Path, extension: &str, options: &Options) -> Result<PathBuf> {
    let output = options.output.clone().unwrap_or(input.with_extension(extension));
    let mut inputs = options.inputs.iter().flat_map(fs::canonicalize);
    let is_input = output.canonicalize().is_ok_and(|real| inputs.any(|input| input == real));
    if is_input { Err("the output would overwrite an input")? } else { Ok(output) }
}

fn gcc(options: &Options, arguments: &[PathBuf], output: PathBuf) -> Result<()> {
    let mut gcc = Command::new("gcc");
    gcc.args(options.target().gcc_flags).args(arguments).arg("-o").arg(output);
    if gcc.status()?.success() { Ok(()) } else { Err("gcc could not build the program")? }
}
