//~ why: on x86-64, a structure of a double and a char travels in an SSE and an integer register
//~ companion: takes_double_then_char.c
//~ exit: 87
//~ if-exit 1: the argument is not where gcc looks for it: the second half takes the first integer register, which is `%rax` for a result
//~ if-exit 2: the result is not read from where gcc leaves it: the second half takes the first integer register, which is `%rax` for a result
//~ read: Structures in calls
struct s { double a; signed char b; };
int differs(struct s v, int after, double last);
struct s make(int seven);

int main(void) {
    struct s ours = {1.5, -2};
    if (differs(ours, 7, 0.25)) return 1;
    struct s v = make(7);
    if (v.a != 1.5 || v.b != -2) return 2;
    return 87;
}
