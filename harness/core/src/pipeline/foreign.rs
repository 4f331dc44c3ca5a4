//! Which tests are out of reach of code that keeps another system's rules.

use stages::Stage;

use crate::c_tokens::has_word;
use crate::driver::Habits;
use crate::suite::{Need, Test};
use crate::toolchain::{Platform, libc_functions};

/// How the reason for each such skip starts.
pub const OTHER_SYSTEM: &str = "the assembly is for another system";

/// Why the test would fail a compiler that is right for its own system.
pub fn misfit(test: &Test, habits: Habits, assembly: &str) -> Option<String> {
    // A compiler may call `memset` of its own accord.
    let calls_libc = || libc_functions().any(|name| has_word(assembly, name));
    let may_keep_pointers_in_longs =
        test.stage >= Stage::at::<14>() && has_word(&test.source, "long");
    let is_wide = habits.target.bits() == 64;
    let difference = match habits.platform {
        Platform::Windows
            if test.needs.contains(&Need::Long64) || is_wide && may_keep_pointers_in_longs =>
        {
            "`long` may have 32 bits"
        }
        // On i386, libc's simple functions are called alike.
        Platform::Windows if !test.stands_alone() || is_wide && calls_libc() => {
            "calls are made otherwise"
        }
        Platform::ArmMac if !test.companions.is_empty() => "calls are made otherwise",
        _ => return None,
    };
    Some(format!("{OTHER_SYSTEM}, where {difference}"))
}
