//~ why: on x86-64, a structure of a double and a char travels in an SSE and an integer register
//~ companion: passes_double_then_char.c
//~ exit: 93
//~ if-exit 1: the parameter is not read from where gcc puts it: the second half takes the first integer register, which is `%rax` for a result
//~ if-exit 2: the result is not where gcc looks for it: the second half takes the first integer register, which is `%rax` for a result
//~ read: Structures in calls
struct s { double a; signed char b; };
int result_differs(void);

struct s make(int seven) {
    struct s v = {1.5, -2};
    struct s none = {0};
    return seven == 7 ? v : none;
}

int check(struct s v, int after, double last) {
    if (v.a != 1.5 || v.b != -2 || after != 7 || last != 0.25) return 1;
    if (result_differs()) return 2;
    return 93;
}
