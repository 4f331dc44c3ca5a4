/* The checks that are linked into a program for an emulated processor. They write the reports that
   checks.rs reads. What C cannot do is in each instruction set's assembly file.

   With WITH_LIBC they stand between the program and libc. Without it they start the program
   themselves, and lend it `putchar` and `exit`, which is all that most tests need. */

#define REPLACEABLE __attribute__((weak))

enum { MOST_REGISTERS = 32 };

int __checks_call_main(int argc, char **argv, char **envp);
unsigned long __checks_stack_pointer(void);
void __checks_write(int file, const void *bytes, unsigned long count);
_Noreturn void __checks_exit(int status);

/* The callee-saved registers, in the order of the target's row: the caller's own, the junk that
   replaces them, what `main` was given, and what it left. */
unsigned long long __checks_own[MOST_REGISTERS], __checks_junk[MOST_REGISTERS];
unsigned long long __checks_given[MOST_REGISTERS], __checks_left[MOST_REGISTERS];

static void report(int tag, int value) {
    int record[] = {tag, value};
    __checks_write(2, record, sizeof record);
}

static int checked_main(int argc, char **argv, char **envp) {
    for (int index = 0; index < MOST_REGISTERS; index++)
        __checks_junk[index] = ((unsigned long long)JUNK << 32 | JUNK) + 1 + index;
    int result = __checks_call_main(argc, argv, envp);
    unsigned changed = 0;
    for (int index = 0; index < MOST_REGISTERS; index++)
        changed |= (unsigned)(__checks_left[index] != __checks_given[index]) << index;
    report(RETURNED, result);
    report(CLOBBERED, changed);
    return result;
}

/* Our own frames keep the alignment, so the stack is as far off here as it was at the call. */
static void check_alignment(void) {
    static int reported;
    int excess = __checks_stack_pointer() % STACK_ALIGNMENT;
    if (excess != 0 && !reported) {
        reported = 1;
        report(MISALIGNED, excess);
    }
}

/* Each function of a companion calls these, first and last. */
void __cyg_profile_func_enter(void *function, void *caller) { check_alignment(); }
void __cyg_profile_func_exit(void *function, void *caller) {}

#ifdef WITH_LIBC

int putchar_unlocked(int c);
int __real___libc_start_main(void *main, int argc, char **argv, void *, void *, void *, void *);

int __wrap___libc_start_main(void *main, int argc, char **argv, void *a, void *b, void *c, void *d) {
    return __real___libc_start_main(checked_main, argc, argv, a, b, c, d);
}

REPLACEABLE int putchar(int c) {
    check_alignment();
    return putchar_unlocked(c);
}

#else

/* The kernel leaves argc, argv and envp on the stack. */
void __checks_start_alone(long *stack) {
    char **argv = (char **)stack + 1;
    __checks_exit(checked_main(*stack, argv, argv + *stack + 1));
}

REPLACEABLE void exit(int status) { __checks_exit(status); }

REPLACEABLE int putchar(int c) {
    unsigned char byte = c;
    check_alignment();
    __checks_write(1, &byte, 1);
    return byte;
}

#endif
