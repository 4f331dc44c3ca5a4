//~ why: a function that returns a structure in memory also returns its address
//~ needs: long64, x86
//~ companion: wants_the_result_address.c
//~ exit: 90
//~ if-exit 1: the structure is not written to the address in `%rdi`
//~ if-exit 2: the address of the result is not left in `%rax`
//~ read: Structures in calls
struct s { long a[3]; };

struct s make(void) {
    struct s v = {{1, 2, 3}};
    return v;
}

int check(int same, long last) {
    if (last != 3) return 1;
    if (!same) return 2;
    return 90;
}
