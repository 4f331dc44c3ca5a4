//! The other ways in which a test is tried once the compiler has an optimiser.
//!
//! Most early tests compute with constants. An optimiser works such a test out while compiling, and
//! never selects the instructions that it was written to check.

mod constant_type;
mod hiding;
mod outline;

use stages::Stage;

use crate::driver::Compiler;
use crate::pipeline::OptimizerFlags;
use crate::suite::{Expectation, Test};
use crate::target::Target;
pub use hiding::{Hidden, hide_constants};

/// A test that must pass as well as the one that it is made from.
pub struct Variant {
    pub flags: OptimizerFlags,
    pub test: Test,
    /// How it differs, in words that can start a failure's explanation.
    pub difference: String,
    /// A program with nothing but what the variant adds. If the compiler fails on that too, the
    /// fault is for another test to report.
    pub control: Option<Test>,
}

/// Each is made only when it is asked for.
pub fn of<'a>(
    test: &'a Test,
    compiler: &'a Compiler,
    target: Target,
) -> impl Iterator<Item = Variant> + 'a {
    let flags = compiler.optimizer.as_ref().filter(|_| test.stage < Stage::OPTIMIZER);
    flags.into_iter().flat_map(move |flags| {
        let hidden = std::iter::once_with(move || with_hidden_constants(test, target));
        unoptimized(test, flags).into_iter().chain(hidden.flatten())
    })
}

/// The test as an earlier stage ran it.
fn unoptimized(test: &Test, flags: &[String]) -> Option<Variant> {
    (!flags.is_empty()).then(|| Variant {
        flags: OptimizerFlags::Withheld,
        test: Test { id: format!("{}-unoptimized", test.id), bounds: Vec::new(), ..test.clone() },
        difference: format!("compiled without {}", flags.join(" ")),
        control: None,
    })
}

/// This is tried even if there are flags, since a compiler may fold constants without them.
fn with_hidden_constants(test: &Test, target: Target) -> Option<Variant> {
    let Hidden { source, control } = hide_constants(test, target)?;
    let id = format!("{}-hidden", test.id);
    Some(Variant {
        flags: OptimizerFlags::Passed,
        control: Some(Test::new(
            format!("{id}-control"),
            test.stage,
            control,
            Expectation::returns(0),
        )),
        test: Test { id, source, bounds: Vec::new(), exports: Vec::new(), ..test.clone() },
        difference: "with its constants in variables, where an optimiser cannot see them".into(),
    })
}
