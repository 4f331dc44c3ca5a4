//~ why: on x86-64, a structure of seven bytes travels in one integer register
//~ companion: passes_seven_chars.c
//~ exit: 74
//~ if-exit 1: the parameter is not read from where gcc puts it: seven bytes are packed into one register, with 64-bit shifts
//~ if-exit 2: the result is not where gcc looks for it: seven bytes are packed into one register, with 64-bit shifts
//~ read: Structures in calls
struct s { signed char a[7]; };
int result_differs(void);

struct s make(int seven) {
    struct s v = {{1, 2, 3, -4, 5, 6, 7}};
    struct s none = {{0}};
    return seven == 7 ? v : none;
}

int check(struct s v, int after, double last) {
    if (v.a[0] != 1 || v.a[3] != -4 || v.a[4] != 5 || v.a[6] != 7 || after != 7
        || last != 0.25) return 1;
    if (result_differs()) return 2;
    return 74;
}
