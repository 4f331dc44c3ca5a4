//! The `stagecc` program.

/// A compiler makes millions of small allocations, which this serves faster than libc does.
#[cfg(feature = "registers")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[cfg(not(feature = "unary-ops"))]
fn main() {
    if let Err(report) = stagecc::driver::build(&clap::Parser::parse()) {
        eprintln!("{report}");
        std::process::exit(1);
    }
}

/// Nesting makes the compiler recurse, and the stack that a program starts with is too small.
#[cfg(feature = "unary-ops")]
fn main() {
    let build = || {
        if let Err(report) = stagecc::driver::build(&clap::Parser::parse()) {
            eprintln!("{report}");
            std::process::exit(1);
        }
    };
    if let Err(cause) = stagecc::parser::limits::on_deep_stack(build) {
        eprintln!("stagecc: error: cannot reserve memory for the stack: {cause}");
        std::process::exit(1);
    }
}
