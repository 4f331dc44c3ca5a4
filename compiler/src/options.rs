//! The command line.

/// Flags that only the course needs.
pub mod course;
/// Flags for a program of several files.
pub mod linking;
/// Turns `-m32` and `-m64` into a target.
mod target;

/// A small C compiler for x86-64 and i386.
#[derive(clap::Parser)]
#[command(name = "stagecc", version, args_override_self = true)]
pub struct Options {
    /// The C file to compile
    #[cfg(not(any(feature = "functions", feature = "course")))]
    pub input: std::path::PathBuf,
    // Once a program can call a function, that may be in another file.
    /// The .c, .s and .o files to compile and link
    #[cfg(any(feature = "functions", feature = "course"))]
    #[arg(required = true, value_name = "FILE")]
    pub inputs: Vec<std::path::PathBuf>,
    /// Where the result goes [default: beside the input]
    #[arg(short, value_name = "FILE")]
    pub output: Option<std::path::PathBuf>,
    /// Write assembly, and do not assemble it
    #[arg(short = 'S')]
    pub assembly_only: bool,
    // `-c` and `-l`.
    #[cfg(any(feature = "functions", feature = "course"))]
    #[command(flatten)]
    pub linking: linking::Flags,
    /// The target: -m32 is i386 and -m64 is x86-64
    #[arg(short = 'm', value_parser = ["32", "64"], default_value = "64")]
    pub bits: String,
    /// Print one form of the program on standard output
    #[arg(long, value_name = "FORM", conflicts_with = "output")]
    pub emit: Option<Form>,

    // Which phase to stop after, and which system to write for. Test runners and other systems
    // need these, and a learner's compiler does not.
    #[cfg(feature = "course")]
    #[command(flatten)]
    pub course: course::Flags,

    // `-O`, and a flag for each pass. The optimiser declares them, so that a new pass needs no
    // line here.
    #[cfg(feature = "optimizer")]
    #[command(flatten)]
    pub passes: crate::optimizer::Flags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Form {
    Tokens,
    Ast,
    // The tree, with its constants folded.
    #[cfg(feature = "binary-ops")]
    Simplified,
    // The intermediate representation: three-address code in basic blocks. Unlike the forms
    // above, it depends on the target.
    #[cfg(feature = "longs")]
    Ir,
    // Each function's control-flow graph, for Graphviz: a box for each block, and an arrow for
    // each way that control can go.
    #[cfg(feature = "optimizer")]
    Cfg,
    // The graph that the register allocator colours, for Graphviz: a line joins two values that
    // cannot share a register.
    #[cfg(feature = "registers")]
    Interference,
    Asm,
}
