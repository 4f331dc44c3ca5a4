//! Builds from any number of C, assembly and object files.

use super::*;

pub fn build(options: &Options) -> Result<()> {
    #[cfg(feature = "course")]
    if options.course.stops_early() {
        return options.inputs.iter().try_for_each(|input| translate(input, options).map(drop));
    }
    if options.emit.is_some() {
        return options.inputs.iter().try_for_each(|input| print(&translate(input, options)?));
    }
    let is_linking = !options.assembly_only && !options.object_only;
    if !is_linking && options.output.is_some() && options.inputs.len() > 1 {
        return Err(about("-o")("-S and -c write a file for each input, so one name will not do"));
    }

    // Nothing is written until every file has compiled.
    let compile = |input: &PathBuf| match input.extension().and_then(|extension| extension.to_str())
    {
        Some("c") => translate(input, options).map(Some),
        Some("s") if !options.assembly_only => Ok(None),
        Some("o" | "a" | "so") if is_linking => Ok(None),
        Some("s" | "o" | "a" | "so") => {
            Err(about(input.display())("this file is compiled already"))
        }
        _ => Err(about(input.display())("expected a name that ends in .c, .s or .o")),
    };
    let compiled: Vec<_> = options.inputs.iter().map(compile).collect::<Result<_>>()?;

    if options.assembly_only {
        let mut files = options.inputs.iter().zip(compiled.iter().flatten());
        return files.try_for_each(|(input, text)| write(&safe_output(input, "s", options)?, text));
    }
    let folder = tempfile::tempdir().map_err(about("the temporary folder"))?;
    let files = files_for_gcc(&options.inputs, compiled, folder.path())?;
    if is_linking {
        let output = safe_output(&options.inputs[0], "", options)?;
        // The linker searches a library only for what the files before it need.
        let libraries = options.libraries.iter().map(|name| format!("-l{name}").into());
        // `sqrt` and its kin are part of C's library, but in a file of their own.
        #[cfg(feature = "doubles")]
        let libraries = libraries.chain(["-lm".into()]);
        return gcc(options, files.into_iter().chain(libraries).chain(["-o".into(), output]));
    }
    for (input, file) in options.inputs.iter().zip(files) {
        let output = safe_output(input, "o", options)?;
        gcc(options, ["-c".into(), file, "-o".into(), output])?;
    }
    Ok(())
}

/// The inputs, with each C file's assembly in its place.
fn files_for_gcc(
    inputs: &[PathBuf],
    compiled: Vec<Option<String>>,
    folder: &Path,
) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for (input, assembly) in inputs.iter().zip(compiled) {
        let Some(assembly) = assembly else {
            // With `./` in front, gcc cannot take the name for an option.
            files.push(Path::new(".").join(input));
            continue;
        };
        let file = folder.join(format!("{}.s", files.len()));
        write(&file, &assembly)?;
        files.push(file);
    }
    Ok(files)
}

/// Where the result for `input` goes, so long as no input is there.
fn safe_output(input: &Path, extension: &str, options: &Options) -> Result<PathBuf> {
    let output = output_path(input, extension, options);
    options.inputs.iter().try_for_each(|input| protect(input, &output))?;
    Ok(output)
}
