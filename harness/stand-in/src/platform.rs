//! Turns assembly that was written for another system, or by clang, into what gcc takes here.
//!
//! Each line stays one line, so the assembler's complaints point into the original.

use crate::words::Words;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Platform {
    #[default]
    Linux,
    IntelMac,
    ArmMac,
    Windows,
}

/// Directives that are of no use to a program that is only going to be run.
const NEEDLESS: &str = ".addrsig .addrsig_sym .build_version .macosx_version_min .loh .data_region \
    .end_data_region .subsections_via_symbols .no_dead_strip .def .scl .endef .linkonce";
/// MinGW calls these to run constructors and to touch a large frame.
const NEEDLESS_CALLS: [&str; 3] = ["__main", "___main", "___chkstk_ms"];
/// How Mach-O and ELF ask for the parts of an address on AArch64. The longest come first.
const ADDRESS_PARTS: [(&str, &str); 4] =
    [("@GOTPAGEOFF", ":got_lo12:"), ("@GOTPAGE", ":got:"), ("@PAGEOFF", ":lo12:"), ("@PAGE", "")];
/// A larger alignment was meant in bytes.
const LARGEST_POWER: u32 = 12;

impl Platform {
    /// Whether `assembly` has what only MinGW writes.
    pub fn is_windows(assembly: &str) -> bool {
        let mut words = assembly.split_whitespace();
        words.any(|word| {
            word == ".def" || word.starts_with(".seh_") || NEEDLESS_CALLS.contains(&word)
        })
    }

    /// `None` if no line needs to change.
    pub fn translate(self, assembly: &str) -> Option<String> {
        let changes: Vec<_> = assembly.lines().map(|line| (line, self.line(line))).collect();
        changes.iter().any(|(_, changed)| changed.is_some()).then(|| {
            changes
                .iter()
                .flat_map(|(line, changed)| [changed.as_deref().unwrap_or(line), "\n"])
                .collect()
        })
    }

    fn line(self, line: &str) -> Option<String> {
        let code = match self {
            Platform::ArmMac => before_comment(line, ';'),
            Platform::IntelMac | Platform::Windows => before_comment(line, '#'),
            Platform::Linux => line,
        };
        let (first, rest) = code.trim().split_once([' ', '\t']).unwrap_or((code.trim(), ""));
        if NEEDLESS.split(' ').any(|needless| needless == first) || first.starts_with(".seh_") {
            return Some(String::new());
        }
        let operands = Vec::from_iter(rest.split(',').map(str::trim));
        match self {
            Platform::Linux => None,
            Platform::Windows => from_windows(first, &operands),
            Platform::IntelMac => from_mac(first, &operands),
            Platform::ArmMac => from_mac(first, &operands)
                .or_else(|| from_apple_vectors(first, &operands))
                .or_else(|| Some(with_elf_addresses(code))),
        }
    }
}

fn from_mac(first: &str, operands: &[&str]) -> Option<String> {
    Some(match (first, operands) {
        (".section", ["__TEXT", "__text", ..]) => ".text".to_owned(),
        (".section", ["__TEXT" | "__DATA" | "__DATA_CONST", ..])
        | (".const" | ".const_data" | ".cstring" | ".static_data", _)
        | (".literal4" | ".literal8" | ".literal16", _) => ".data".to_owned(),
        (".align", [power]) => format!(".balign {}", in_bytes(power)?),
        (".zerofill", [_, _, name, size, power @ ..]) => {
            let alignment = in_bytes(power.first().unwrap_or(&"0"))?;
            format!(".pushsection .bss; .balign {alignment}; {name}: .zero {size}; .popsection")
        }
        (".private_extern", [name]) => format!(".globl {name}; .hidden {name}"),
        (".weak_definition", [name]) => format!(".weak {name}"),
        _ => return common_block(first, operands),
    })
}

/// Apple names a vector's shape once, after the mnemonic, and GNU after each register.
fn from_apple_vectors(first: &str, operands: &[&str]) -> Option<String> {
    let (mnemonic, shape) = first.split_once('.').filter(|_| operands[0].starts_with('v'))?;
    let widens = mnemonic.ends_with("shll") && shape == "2d";
    let shaped = |(place, operand): (usize, &&str)| {
        let (register, lane) = operand.split_at(operand.find('[').unwrap_or(operand.len()));
        let shape = if widens && place > 0 { "2s" } else { shape };
        if register.starts_with('v') {
            format!("{register}.{shape}{lane}")
        } else {
            operand.to_string()
        }
    };
    let operands = Vec::from_iter(operands.iter().enumerate().map(shaped));
    (!mnemonic.is_empty() && mnemonic != "b").then(|| format!("{mnemonic} {}", operands.join(", ")))
}

fn from_windows(first: &str, operands: &[&str]) -> Option<String> {
    Some(match (first, operands) {
        ("call" | "calll" | "callq", [name]) if NEEDLESS_CALLS.contains(name) => String::new(),
        // This one makes the frame as well.
        ("call" | "calll", ["__alloca"]) => "subl %eax, %esp".to_owned(),
        (".globl" | ".set", ["@feat.00", ..]) => String::new(),
        // This is the middle of a `.def`.
        (".type", [_]) => String::new(),
        (".section", [name, ..]) if name.starts_with(".text") => ".text".to_owned(),
        (".section", [name, ..]) if name.starts_with(".rdata") => ".data".to_owned(),
        (".lcomm", [name, size, bytes]) => format!(".local {name}; .comm {name}, {size}, {bytes}"),
        _ => return common_block(first, operands),
    })
}

/// Elsewhere its alignment is a power of two, and here it is in bytes.
fn common_block(first: &str, operands: &[&str]) -> Option<String> {
    let [name, size, power] = operands else {
        return None;
    };
    let block = format!(".comm {name}, {size}, {}", in_bytes(power)?);
    match first {
        ".comm" => Some(block),
        ".lcomm" => Some(format!(".local {name}; {block}")),
        _ => None,
    }
}

fn in_bytes(power: &str) -> Option<u32> {
    power.parse().ok().map(|power: u32| if power <= LARGEST_POWER { 1 << power } else { power })
}

/// Turns `_total@PAGEOFF` into `:lo12:_total`.
fn with_elf_addresses(code: &str) -> String {
    let found = ADDRESS_PARTS.iter().find_map(|(suffix, prefix)| {
        code.split_once(suffix).filter(|_| !code.contains('"')).map(|parts| (parts, prefix))
    });
    let Some(((before, after), prefix)) = found else {
        return code.to_owned();
    };
    let name = before.rsplit([' ', '\t', ',', '#']).next().unwrap_or_default();
    format!("{}{prefix}{name}{after}", &before[..before.len() - name.len()])
}

fn before_comment(line: &str, start: char) -> &str {
    let (mut in_string, mut is_escaped) = (false, false);
    for (place, character) in line.char_indices() {
        if character == start && !in_string {
            return &line[..place];
        }
        in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
    }
    line
}

impl Words for Platform {
    fn write(&self, words: &mut Vec<String>) {
        words.push(format!("{self:?}"));
    }

    fn read(words: &mut dyn Iterator<Item = &str>) -> Option<Platform> {
        let name = words.next()?;
        let all = [Platform::Linux, Platform::IntelMac, Platform::ArmMac, Platform::Windows];
        all.into_iter().find(|platform| format!("{platform:?}") == name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_stays_one_line_and_strings_stay_as_they_are() {
        let mac = ".build_version macos, 11\nldr w8, [x8, _a@PAGEOFF+4] ; load\n\
            .asciz \"a;\\\"@PAGE\" ; text\n.comm _b,8,3\n";
        let linux = "\nldr w8, [x8, :lo12:_a+4] \n.asciz \"a;\\\"@PAGE\" \n.comm _b, 8, 8\n";
        assert_eq!(Platform::ArmMac.translate(mac).as_deref(), Some(linux));
        assert_eq!(Platform::Linux.translate(".comm b,8,8\n.align 4\nnop; nop"), None);
    }
}
