//! Tells, from what a tool printed, that the grading machine lacks something which a submission
//! needs. Such work is held for staff, so a sign that misleads costs nobody a point.

use std::path::Path;
use std::sync::LazyLock;

use harness_core::judge::{Evidence, Outcome, Verdict};
use harness_core::pipeline::{OTHER_SYSTEM, lacks_libc};
use harness_core::target::Target;
use harness_core::terminal::{abridged, inert};
use regex_lite::Regex;

use super::{SUBMISSION, files};
use crate::record::{Setback, Status};

/// A shell, make or Python finds no program. One with a relative path was the student's to bring.
const NO_PROGRAM: [&str; 4] = [
    r"(?:sh: (?:line )?\d+|: line \d+|^[./]\S*: \d+): (?:exec: )?(?<name>/\S+|[^/\s]+): (?:command )?not found$",
    r"^(?:g?make(?:\[\d+\])?|\S*env|\S*sh: line \d+): \W?(?<name>/\S+?|[^/\s]+?)\W?: No such file or directory$",
    r"(?<name>\S+): bad interpreter",
    r"^FileNotFoundError: .*: '(?<name>[\w+-]+(?:\.\d+)*)'$",
];

/// Python, Node, Ruby, Perl, OCaml, Java or C finds no library.
const NO_LIBRARY: [&str; 10] = [
    r"^AttributeError: module '(?<name>\w+)\S* has no attribute",
    r"No module named '?(?<name>\w+)",
    r"^ImportError: cannot import name \S+ from '(?<name>\w+)",
    r"Cannot find (?:module|package) '(?<name>[^./][^']*)'",
    r"cannot load such file -- (?<name>\w+)",
    r"^Can't locate (?<name>\w+)\S* in @INC",
    r#"^Error: (?:Library|Program) "?(?<name>[\w.-]+)"? not found"#,
    r"error: package (?<name>\w+)\S* does not exist",
    r"fatal error: '?(?:\S*/)?(?<name>[^/\s']+?)'?(?:: No such file or directory| file not found)$",
    r"(?:cannot find -l|unable to find library -l|loading shared libraries: )(?<name>[\w.+-]+)",
];

/// Lines which say that a tool is too old, that a part of it is absent, or that it wants a network.
const WANTING: [&str; 23] = [
    // Python cannot read its own source. A learner's own `SyntaxError` has a function's name here.
    r#"^File ".*\.py", line \d+$"#,
    r"unknown type name .(?:bool|constexpr)\W|\W(?:constexpr|nullptr)\W+undeclared",
    r"is not a member of .std\W|error\[E0658\]",
    r"preview feature|not supported in -source",
    r"CMake \S+ or higher is required",
    r"Could NOT find |Could not find a package configuration file",
    r"is not a full path (?:to an existing compiler|and was not found)|No CMAKE_\w+ could be found",
    r"Could not find compiler set in environment variable",
    r"requires rustc \d|feature `edition\d+` is required|this version of Cargo is older",
    r"lock file version `?\d+`? (?:was found|requires)|on the stable release channel",
    r"no such command: `\+|can't find crate for `(?:std|core)`",
    r"of the dune language is not supported",
    r"requires go >= |require bison \d",
    r"invalid (?:source|target) release|release version \d+ not supported",
    r"UnsupportedClassVersionError",
    r"unrecognized command.line option .-std=|invalid value '\S+' in '-std=",
    r"version `(?:GLIBC|GLIBCXX|CXXABI)_[\d.]+' not found",
    r"cannot find S?crt\w\.o",
    r"linker `\S+` not found",
    r"Could not resolve host|failure in name resolution|Network is unreachable",
    r"UnknownHostException|EAI_AGAIN|dial tcp",
    r"offline mode",
    r"Address family not supported|Protocol family unavailable",
];

static SIGNS: LazyLock<[Vec<Regex>; 3]> = LazyLock::new(|| {
    let compile = |sign: &&str| Regex::new(sign).expect("the pattern is well formed");
    [&NO_PROGRAM[..], &NO_LIBRARY, &WANTING].map(|signs| signs.iter().map(compile).collect())
});

/// For a test that the compiler did not pass.
pub fn behind(outcome: &Outcome, target: Target, submission: &Path) -> Option<Setback> {
    if outcome.explanation == lacks_libc(target) {
        return Some(of(&outcome.explanation));
    }
    if outcome.explanation.starts_with(OTHER_SYSTEM) {
        return Some(Setback::new(Status::OtherTarget, &outcome.explanation));
    }
    let is_refusal = matches!(outcome.verdict, Verdict::RejectedValid | Verdict::NoOutput);
    outcome.evidence.iter().filter(|_| is_refusal).find_map(|evidence| match evidence {
        Evidence::Printed { text, .. } => shown_by(text, submission),
        _ => None,
    })
}

pub fn shown_by(printed: &str, submission: &Path) -> Option<Setback> {
    let [no_program, no_library, wanting] = &*SIGNS;
    let is_own_program = |name: &str| name.contains(SUBMISSION);
    let is_own_library = |name: &str| {
        files::has_library(submission, name) || printed.contains(&format!("#include \"{name}\""))
    };
    let is_sign = |line: &&str| {
        let names_a_stranger = |signs: &[Regex], is_own: &dyn Fn(&str) -> bool| {
            signs.iter().filter_map(|sign| sign.captures(line)).any(|it| !is_own(&it["name"]))
        };
        names_a_stranger(no_program, &is_own_program)
            || names_a_stranger(no_library, &is_own_library)
            || wanting.iter().any(|sign| sign.is_match(line))
    };
    let line = printed.lines().map(str::trim).filter(|line| line.len() < 500).find(is_sign)?;
    Some(of(&abridged(&inert(line))))
}

pub fn of(what: &str) -> Setback {
    Setback::new(Status::MissingTool, format!("the grading machine lacks something: {what}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_lack(line: &str) -> bool {
        let submission = tempfile::tempdir().unwrap();
        for name in ["lexer.py", "tokens.h", "stack.yaml", "print.cpp"] {
            std::fs::write(submission.path().join(name), "").unwrap();
        }
        shown_by(&format!("building\n{line}\nfailed"), submission.path()).is_some()
    }

    #[test]
    fn what_the_machine_lacks_is_told() {
        for line in [
            "sh: 2: stack: not found",
            "cc.cpp:1:10: fatal error: print: No such file or directory",
            "  File \"/tmp/mycc.py\", line 3\n    f\"{d[\"a\"]}\"\nSyntaxError: f-string: unmatched '['",
            "AttributeError: module 'itertools' has no attribute 'batched'",
            "cc.c:1:1: error: unknown type name ‘bool’",
            "error[E0658]: use of unstable library feature `new_thing`",
            "./build.sh: line 3: zig: command not found",
            "make: gcc-15: No such file or directory",
            "make[1]: /opt/homebrew/bin/bison: No such file or directory",
            "/usr/bin/env: ‘python3.14’: No such file or directory",
            "ModuleNotFoundError: No module named 'ply'",
            "ImportError: cannot import name 'override' from 'typing' (/usr/lib/typing.py)",
            "FileNotFoundError: [Errno 2] No such file or directory: 'nasm'",
            "Error: Cannot find module 'moo'",
            "  CMake 4.0 or higher is required.  You are running version 3.25.1",
            "cc.c:1:10: fatal error: bits/libc-header-start.h: No such file or directory",
            "/usr/bin/ld: cannot find -lLLVM: No such file or directory",
            "g++: error: unrecognized command-line option ‘-std=c++26’; did you mean ‘-std=c++20’?",
            "error: invalid source release: 25",
            "  mycc@0.1.0 requires rustc 1.200",
        ] {
            assert!(is_lack(line), "{line}");
        }
    }

    #[test]
    fn a_students_own_mistake_is_not_blamed_on_the_machine() {
        for line in [
            "sh: 1: ./mycc: not found",
            "sh: 1: /tmp/_submission/mycc: not found",
            "cc.c:1:10: fatal error: ast.h: No such file or directory\n 1 | #include \"ast.h\"",
            "  File \"/tmp/mycc.py\", line 3, in expect\nSyntaxError: expected `;`",
            "make: *** No rule to make target 'mycc.c', needed by 'mycc'.  Stop.",
            "ModuleNotFoundError: No module named 'lexer'",
            "ImportError: cannot import name 'lex' from 'lexer' (/tmp/lexer.py)",
            "FileNotFoundError: [Errno 2] No such file or directory: 'out.s'",
            "Error: Cannot find module './parser'",
            "cc.c:1:10: fatal error: tokens.h: No such file or directory",
            "cc.c:3:5: error: expected ‘;’ before ‘return’",
            "prog.c: 3: count: not found",
        ] {
            assert!(!is_lack(line), "{line}");
        }
    }
}
