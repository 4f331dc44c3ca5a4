//! A library that has libc's name and its best-known functions, but no code.
//!
//! The linker spends most of its time reading libc's thousands of symbols. A program that is linked
//! against this stub names the same library, so it runs with the real one.

pub const SONAME: &str = "libc.so.6";

/// A program that needs anything else fails to link with the stub, and goes to gcc.
const FUNCTIONS: &str = "__libc_start_main __cxa_finalize __stack_chk_fail \
    abort abs aligned_alloc atoi atol calloc exit \
    free getchar isalpha isdigit labs malloc memcmp memcpy memmove memset printf putchar puts \
    realloc strcat strchr strcmp strcpy strlen strncmp strncpy tolower toupper";

/// Two more of libc's symbols decide how a link goes: a program may not initialise an `errno` of its own, and must
/// export `_IO_stdin_used` to get today's stdio on i386.
const DATA: &str = r#"
    .section .tbss, "awT", @nobits
    .globl errno
    .type errno, @tls_object
errno: .zero 4
    .data
    .weak _IO_stdin_used
    .dc.a _IO_stdin_used
    .section .note.GNU-stack, "", @progbits
"#;

pub fn functions() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.split(' ')
}

pub fn source() -> String {
    let define = |name| format!(".globl {name}\n.type {name}, @function\n{name}: ret\n");
    functions().map(define).collect::<String>() + DATA
}
