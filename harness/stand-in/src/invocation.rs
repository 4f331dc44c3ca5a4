//! Understands the gcc command lines that only assemble and link.

use crate::placement::Placement;

/// Options that make no difference to whether assembly builds, or to what it then does.
const HARMLESS: [&str; 14] = [
    "-w",
    "-Wall",
    "-Wextra",
    "-g",
    "-O",
    "-O0",
    "-O1",
    "-O2",
    "-O3",
    "-fPIC",
    "-fPIE",
    "-fno-pie",
    "-masm=intel",
    "-lc",
];

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Invocation {
    /// The flag that chooses one, such as `-m32`.
    pub target: Option<String>,
    /// Assembly and objects, in order.
    pub inputs: Vec<Input>,
    pub output: Option<String>,
    /// `None` leaves it to gcc's default.
    pub placement: Option<Placement>,
    /// `-c`, `-S` or `-E`.
    pub stops_before_linking: bool,
    /// `-nostdlib` or `-nostartfiles`.
    pub has_own_start: bool,
    /// Whether there was anything that only the real gcc can act on.
    pub unfamiliar: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Input {
    /// Where it stands among the arguments.
    pub position: usize,
    pub is_assembly: bool,
}

impl Invocation {
    pub fn read(arguments: &[String]) -> Invocation {
        let mut invocation = Invocation::default();
        let mut language = "none";
        let mut words = arguments.iter().map(String::as_str).enumerate();
        while let Some((position, word)) = words.next() {
            // An option's value is either attached to it or the next word.
            let mut value = || {
                Some(&word[2..]).filter(|value| !value.is_empty()).or_else(|| Some(words.next()?.1))
            };
            match word {
                _ if word.strip_prefix("-m").is_some_and(|bits| bits.parse::<u8>().is_ok()) => {
                    invocation.target = Some(word.to_owned());
                }
                "-pie" => invocation.placement = Some(Placement::Anywhere),
                "-no-pie" => invocation.placement = Some(Placement::Fixed),
                "-c" => invocation.stops_before_linking = true,
                // No math function is in the stub, so a program that uses one goes to gcc.
                "-lm" => {}
                _ if HARMLESS.contains(&word) => {}
                _ if word.starts_with("-o") => invocation.output = value().map(String::from),
                _ if word.starts_with("-x") => language = value().unwrap_or_default(),
                _ if word.starts_with('-') && word != "-" => {
                    invocation.stops_before_linking |= matches!(word, "-S" | "-E");
                    invocation.has_own_start |= matches!(word, "-nostdlib" | "-nostartfiles");
                    invocation.placement = invocation.placement.or(match word {
                        "-static-pie" | "-shared" => Some(Placement::Anywhere),
                        "-static" | "-r" => Some(Placement::Fixed),
                        _ => None,
                    });
                    invocation.unfamiliar = true;
                }
                _ => invocation.add_input(position, word, language),
            }
        }
        let overwrites_input = invocation
            .inputs
            .iter()
            .any(|input| invocation.output.as_ref() == Some(&arguments[input.position]));
        let lacks_value = arguments.last().is_some_and(|last| last == "-o" || last == "-x");
        invocation.unfamiliar |= invocation.inputs.is_empty() || overwrites_input || lacks_value;
        invocation
    }

    fn add_input(&mut self, position: usize, path: &str, language: &str) {
        let suffix = path.rsplit_once('.').map_or("", |(_, suffix)| suffix);
        let (is_assembly, needs_preprocessing) = match (language, suffix) {
            ("assembler", _) | ("none", "s") => (true, false),
            ("assembler-with-cpp", _) | ("none", "S") => (true, true),
            ("none", "o") => (false, false),
            _ => {
                self.unfamiliar = true;
                return;
            }
        };
        self.unfamiliar |= needs_preprocessing;
        self.inputs.push(Input { position, is_assembly });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(line: &str) -> Invocation {
        Invocation::read(&Vec::from_iter(line.split_whitespace().map(String::from)))
    }

    #[test]
    fn the_usual_ways_to_link_are_understood() {
        for line in
            ["a.s -o a", "-oa a.s -lm", "-x assembler - -o a", "-m32 -no-pie -g a.s b.o -o a"]
        {
            let invocation = read(line);
            assert!(!invocation.unfamiliar && invocation.inputs[0].is_assembly, "{line}");
            assert_eq!(invocation.output.as_deref(), Some("a"));
        }
    }

    #[test]
    fn anything_else_is_left_to_gcc() {
        for line in [
            "",
            "a.c",
            "-E -P a.c",
            "a.s -static",
            "a.S",
            "a.s -o a.s",
            "a.s -o",
            "-xc a.s",
            "a.s -lpthread",
        ] {
            assert!(read(line).unfamiliar, "{line}");
        }
    }
}
