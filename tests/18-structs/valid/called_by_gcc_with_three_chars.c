//~ why: on x86-64, a structure of three bytes travels in one integer register
//~ companion: passes_three_chars.c
//~ exit: 59
//~ if-exit 1: the parameter is not read from where gcc puts it: three bytes are packed into one register, the first of them lowest
//~ if-exit 2: the result is not where gcc looks for it: three bytes are packed into one register, the first of them lowest
//~ read: Structures in calls
struct s { signed char a[3]; };
int result_differs(void);

struct s make(int seven) {
    struct s v = {{1, -2, 3}};
    struct s none = {{0}};
    return seven == 7 ? v : none;
}

int check(struct s v, int after, double last) {
    if (v.a[0] != 1 || v.a[1] != -2 || v.a[2] != 3 || after != 7 || last != 0.25) return 1;
    if (result_differs()) return 2;
    return 59;
}
