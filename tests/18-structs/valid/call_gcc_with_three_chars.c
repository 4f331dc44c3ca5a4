//~ why: on x86-64, a structure of three bytes travels in one integer register
//~ companion: takes_three_chars.c
//~ exit: 59
//~ if-exit 1: the argument is not where gcc looks for it: three bytes are packed into one register, the first of them lowest
//~ if-exit 2: the result is not read from where gcc leaves it: three bytes are packed into one register, the first of them lowest
//~ read: Structures in calls
struct s { signed char a[3]; };
int differs(struct s v, int after, double last);
struct s make(int seven);

int main(void) {
    struct s ours = {{1, -2, 3}};
    if (differs(ours, 7, 0.25)) return 1;
    struct s v = make(7);
    if (v.a[0] != 1 || v.a[1] != -2 || v.a[2] != 3) return 2;
    return 59;
}
