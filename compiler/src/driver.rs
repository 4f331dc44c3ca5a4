//! Reads and writes the files, and has gcc assemble and link.

mod many_files;

#[cfg(feature = "course")]
pub use crate::course::build;
#[cfg(all(feature = "functions", not(feature = "course")))]
pub use many_files::build;

#[cfg(not(any(feature = "functions", feature = "course")))]
pub fn build(options: &crate::options::Options) -> Result<(), Box<dyn std::error::Error>> {
    let name = options.input.display().to_string();
    let input = options.input.canonicalize().map_err(|cause| format!("{name}: {cause}"))?;
    let source = crate::source::Source { name, text: std::fs::read_to_string(&input)? };
    let result = crate::compile(Box::leak(Box::new(source)), options)?;
    let beside = options.input.with_extension(if options.assembly_only { "s" } else { "" });
    match options.output.as_ref().unwrap_or(&beside) {
        _ if options.emit.is_some() => print!("{result}"),
        output if output.canonicalize().ok() == Some(input) => Err("the output is the input")?,
        output if options.assembly_only => std::fs::write(output, result)?,
        output => {
            let assembly = tempfile::NamedTempFile::with_suffix(".s")?;
            std::fs::write(&assembly, result)?;
            let (mut gcc, is_i386) = (std::process::Command::new("gcc"), options.bits == "32");
            gcc.args(if is_i386 { vec!["-m32", "-no-pie"] } else { vec![] }).arg(assembly.path());
            gcc.arg("-o").arg(output).status()?.success().then_some(()).ok_or("gcc failed")?;
        }
    }
    Ok(())
}
