//~ why: on x86-64, a structure of one char travels in one integer register
//~ companion: passes_one_char.c
//~ exit: 98
//~ if-exit 1: the parameter is not read from where gcc puts it: even a one-byte structure takes a register (on i386, every structure is returned in memory)
//~ if-exit 2: the result is not where gcc looks for it: even a one-byte structure takes a register (on i386, every structure is returned in memory)
//~ read: Structures in calls
struct s { signed char a; };
int result_differs(void);

struct s make(int seven) {
    struct s v = {-5};
    struct s none = {0};
    return seven == 7 ? v : none;
}

int check(struct s v, int after, double last) {
    if (v.a != -5 || after != 7 || last != 0.25) return 1;
    if (result_differs()) return 2;
    return 98;
}
