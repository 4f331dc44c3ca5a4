//~ why: on x86-64, a structure of seven bytes travels in one integer register
//~ companion: takes_seven_chars.c
//~ exit: 74
//~ if-exit 1: the argument is not where gcc looks for it: seven bytes are packed into one register, with 64-bit shifts
//~ if-exit 2: the result is not read from where gcc leaves it: seven bytes are packed into one register, with 64-bit shifts
//~ read: Structures in calls
struct s { signed char a[7]; };
int differs(struct s v, int after, double last);
struct s make(int seven);

int main(void) {
    struct s ours = {{1, 2, 3, -4, 5, 6, 7}};
    if (differs(ours, 7, 0.25)) return 1;
    struct s v = make(7);
    if (v.a[0] != 1 || v.a[3] != -4 || v.a[4] != 5 || v.a[6] != 7) return 2;
    return 74;
}
