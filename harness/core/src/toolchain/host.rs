//! Prepares a target whose programs run on this machine as they are.

use anyhow::Result;
use harness_stand_in::{INPUT, Placement, Recipe, Support};

use super::workshop::{Prepared, Runtime, TRIAL_RESULT, Workshop};
use super::{checks, libc_stub};
use crate::target::Host;

const NO_EXECUTABLE_STACK: &str = ".section .note.GNU-stack, \"\", %progbits\n";
const SHARED_LIBRARY: [&str; 3] = ["-shared", "-nostdlib", "-fno-use-linker-plugin"];

pub fn prepare(workshop: &Workshop, host: &Host) -> Result<Prepared> {
    let trial = host.start_up.trial;
    workshop.write(INPUT, format!(".set RESULT, {TRIAL_RESULT}\n{trial}{NO_EXECUTABLE_STACK}"))?;
    let mut prepared = with_libc(workshop, host, host.placements[0]);
    for &placement in &host.placements[1..] {
        prepared = prepared.or_else(|first| with_libc(workshop, host, placement).or(Err(first)));
    }
    match host.start_up.bare {
        Some((source, flags)) => prepared.or_else(|_| without_libc(workshop, host, source, flags)),
        None => prepared,
    }
}

fn with_libc(workshop: &Workshop, host: &Host, usual: Placement) -> Result<Prepared> {
    let library = |name, source: &str, flag| {
        build(workshop, name, source, &[&SHARED_LIBRARY[..], &[flag]].concat())
    };
    let soname = format!("-Wl,-soname,{}", libc_stub::SONAME);
    let stub = library("libc-stub.so", &libc_stub::source(), &soname)?;
    let checks = checks::with_reporting(&host.start_up, host.start_up.preloaded);
    // Before glibc 2.34, `dlsym` is in a library of its own.
    let runtime = Runtime::Preloaded(library("checks.so", &checks, "-ldl")?.into());

    let mut placements = vec![usual, Placement::Fixed];
    placements.dedup();
    let mut recipes = Vec::new();
    for placement in placements {
        recipes.extend(workshop.recipe(placement, &[placement.flag()], Some(&stub))?);
    }
    if recipes.first().is_none_or(|recipe| workshop.try_recipe(recipe, &runtime).is_err()) {
        recipes.clear();
        workshop.try_driver(&[usual.flag()], &runtime)?;
    }
    Ok(Prepared { runtime, support: support(workshop, host, usual, recipes)? })
}

fn without_libc(
    workshop: &Workshop,
    host: &Host,
    source: &str,
    flags: &[&str],
) -> Result<Prepared> {
    let source = checks::with_reporting(&host.start_up, source);
    let start = build(workshop, "start.o", &source, &["-c"])?;
    let start_up = Vec::from_iter(flags.iter().map(|&flag| flag.to_owned()).chain([start]));
    workshop.try_driver(&start_up, &Runtime::Bare)?;
    let recipes = Vec::from_iter(workshop.recipe(Placement::Fixed, &start_up, None)?);
    let support = support(workshop, host, Placement::Fixed, recipes)?;
    Ok(Prepared {
        runtime: Runtime::Bare,
        support: Support { start_up, has_libc: false, ..support },
    })
}

fn support(
    workshop: &Workshop,
    host: &Host,
    placement: Placement,
    recipes: Vec<Recipe>,
) -> Result<Support> {
    let hooks = checks::with_reporting(&host.start_up, host.start_up.hooks);
    Ok(Support {
        driver: workshop.driver.command.clone(),
        objcopy: workshop.driver.objcopy.clone(),
        placement,
        recipes,
        hooks: Some(build(workshop, "hooks.o", &hooks, &["-c"])?),
        start_up: Vec::new(),
        has_libc: true,
    })
}

/// Gives the product's path.
fn build(workshop: &Workshop, name: &str, assembly: &str, flags: &[&str]) -> Result<String> {
    let source = workshop.write(&format!("{name}.s"), assembly)?;
    let product = source.trim_end_matches(".s");
    workshop.drive(&[&[&source, "-o", product], flags].concat())?;
    Ok(product.to_owned())
}
