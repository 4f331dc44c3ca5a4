//~ why: on x86-64, a structure of one char travels in one integer register
//~ companion: takes_one_char.c
//~ exit: 79
//~ if-exit 1: the argument is not where gcc looks for it: even a one-byte structure takes a register (on i386, every structure is returned in memory)
//~ if-exit 2: the result is not read from where gcc leaves it: even a one-byte structure takes a register (on i386, every structure is returned in memory)
//~ read: Structures in calls
struct s { signed char a; };
int differs(struct s v, int after, double last);
struct s make(int seven);

int main(void) {
    struct s ours = {-5};
    if (differs(ours, 7, 0.25)) return 1;
    struct s v = make(7);
    if (v.a != -5) return 2;
    return 79;
}
