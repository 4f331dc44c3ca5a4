//! Recognises what a language's runtime prints when a program dies of a panic or an exception.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::ends_of;

/// Each is matched within a line, and is nothing that a compiler would say of a C program.
const SIGNS: [(&str, &str); 15] = [
    ("Rust", r"panicked at"),
    ("Python", r"Traceback \(most recent call last\)"),
    ("the JVM", r"Exception in thread|^\s+at \S+\(\w+\.(java|kt|scala|clj):\d+\)"),
    ("Clojure", r"^Execution error \("),
    ("Node, Deno and Bun", r"^\s+at .*(\.[cm]?[jt]s|node:\S+):\d+:\d+|^Node\.js v\d"),
    ("Go", r"^goroutine \d+ .*\["),
    ("OCaml", r"Fatal error: exception|[Uu]ncaught exception:"),
    ("Haskell", r"^CallStack \(from|: Non-exhaustive patterns in|: Prelude\.\S+: "),
    (".NET, Dart and Nim", r"[Uu]nhandled [Ee]xception[.:]"),
    ("Ruby", r"^\S.*:\d+:in [`']"),
    ("Perl", r" at .+\.p[lm] line \d+[.,]"),
    ("PHP", r"Fatal error: +Uncaught"),
    ("Lua, Julia and Racket", r"^\s*(stack traceback|Stacktrace|context\.\.\.):"),
    ("Elixir and Erlang", r"^\*\* \(\S+Error\)|^escript: exception"),
    ("C and C++ with a sanitiser", r"ERROR: AddressSanitizer"),
];

static ANY_SIGN: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = SIGNS.map(|(_, pattern)| pattern);
    Regex::new(&patterns.join("|")).expect("the signs are regular expressions")
});

pub fn shows_one(printed: &str) -> bool {
    ends_of(printed).lines().any(|line| ANY_SIGN.is_match(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compilers_own_message_is_no_panic() {
        for message in [
            "prog.c:1:26: error: expected `;`",
            "SyntaxError: expected ;\n    at line 1, column 26",
            "TypeError: not an lvalue\n    at prog.c:1:26",
            "error\n    at main (prog.c:1:26)",
            "parse error at prog.c line 1.",
            "Fatal error: unexpected token",
            "panic: unexpected token",
            "prog.c:3: in 'main': no such variable",
        ] {
            assert!(!shows_one(message), "{message}");
        }
    }
}
