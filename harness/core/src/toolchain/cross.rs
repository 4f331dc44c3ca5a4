//! Prepares a target whose programs run under an emulator.
//!
//! Starting libc there takes longer than most tests do. So a program is first linked with the checks
//! alone, and with libc only if it needs more than `putchar` and `exit`.

use anyhow::{Context, Result};
use harness_stand_in::{INPUT, Placement, Support};

use super::workshop::{Prepared, Runtime, TRIAL_RESULT, Workshop};
use super::{checks, driver};
use crate::target::Cross;

const ALONE: [&str; 3] = ["-static", "-nostdlib", "-Wl,-e,__checks_start"];
const BEFORE_LIBC: [&str; 2] = ["-static", "-Wl,--wrap=__libc_start_main"];

pub fn prepare(workshop: &Workshop, cross: &Cross) -> Result<Prepared> {
    let Workshop { target, driver, .. } = *workshop;
    let why = format!("it runs programs for {target}");
    let emulator = driver::find(cross.emulator, &why, &target.row().install())?;
    // The root serves a compiler that links its own executables, dynamically.
    let command = [emulator.to_string_lossy().into_owned(), "-L".to_owned(), cross.system_root()];
    let runtime = Runtime::Emulated(command.to_vec());

    let cannot = || format!("{} cannot build {target} programs", driver.name());
    let trial = format!("int main(void) {{ return {TRIAL_RESULT}; }}");
    workshop.write(INPUT, driver.compile_once(&trial, "c", &["-S"]).with_context(cannot)?)?;
    let link_flags = |name: &str, c: &str, define: &str, flags: &[&str]| {
        let mut all = Vec::from_iter(flags.iter().map(|&flag| flag.to_owned()));
        for (source, suffix) in [(c, "c"), (cross.start_up, "S")] {
            let source = checks::with_definitions(target, source);
            let flags = ["-c", "-O1", "-ffreestanding", define];
            let object = driver.compile_once(&source, suffix, &flags).with_context(cannot)?;
            all.push(workshop.write(&format!("{name}.{suffix}.o"), object)?);
        }
        anyhow::Ok(all)
    };

    let before_libc = link_flags("before-libc", Cross::CHECKS, "-DWITH_LIBC", &BEFORE_LIBC)?;
    let has_libc =
        !target.row().never_has_libc() && workshop.try_driver(&before_libc, &runtime).is_ok();
    let c =
        if has_libc { Cross::CHECKS.to_owned() } else { [Cross::CHECKS, Cross::LIBRARY].concat() };
    let alone = link_flags("alone", &c, "-UWITH_LIBC", &ALONE)?;
    let recipe = workshop.recipe(Placement::Fixed, &alone, None)?;
    let recipe = recipe.filter(|recipe| workshop.try_recipe(recipe, &runtime).is_ok());
    if recipe.is_none() && !has_libc {
        workshop.try_driver(&alone, &runtime)?;
    }
    let support = Support {
        driver: driver.command.clone(),
        objcopy: driver.objcopy.clone(),
        placement: Placement::Fixed,
        recipes: Vec::from_iter(recipe),
        hooks: None,
        start_up: if has_libc { before_libc } else { alone },
        has_libc,
    };
    Ok(Prepared { runtime, support })
}
