//! Learns from a driver which commands it runs to assemble and link, for the stand-in to run itself.

use std::path::Path;

use harness_stand_in::{Placement, Recipe};

/// Libraries that the stub stands in for, and options that only serve them or LTO.
const LEFT_OUT: [&str; 6] = ["-lgcc", "-L", "-plugin", "--push-state", "--pop-state", "-latomic"];

/// Reads the output of `gcc -### INPUT -o OUTPUT`. A driver that works some other way has no recipe.
pub fn read(listing: &str, placement: Placement, libc_stub: Option<&str>) -> Option<Recipe> {
    let commands: Vec<_> = listing
        .lines()
        .filter(|line| line.starts_with(' ') && line.trim() != "(in-process)")
        .map(shell_words::split)
        .collect::<Result<_, _>>()
        .ok()?;
    let [mut assemble, collect] = commands.try_into().ok()?;
    let object = assemble.iter().skip_while(|word| *word != "-o").nth(1)?.clone();
    let mut words = collect.into_iter();
    let mut link = match words.next()? {
        lld if lld.ends_with("ld.lld") => vec![lld],
        collect2 if collect2.ends_with("collect2") => {
            let ld = locate(Path::new(&assemble[0]).with_file_name("ld"))?;
            // Clearing its hash tables, at their usual size, is an eighth of the linker's work.
            vec![ld, "--hash-size=31".to_owned()]
        }
        _ => return None,
    };
    assemble[0] = locate(&assemble[0])?;
    while let Some(word) = words.next() {
        match word.as_str() {
            "-plugin" => drop(words.next()),
            "-lc" => link.push(libc_stub?.to_owned()),
            _ if LEFT_OUT.iter().any(|prefix| word.starts_with(prefix)) => {}
            _ => link.push(word),
        }
    }
    Some(Recipe { placement, assemble, link, object })
}

fn locate(program: impl AsRef<Path>) -> Option<String> {
    which::which(program.as_ref()).ok()?.into_os_string().into_string().ok()
}
