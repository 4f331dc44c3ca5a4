//~ why: on x86-64, each element of an array member counts for the half in which it lies
//~ exit: 52
//~ companion: takes_array_of_longs.c
//~ if-exit 1: the argument is not where gcc looks for it: only one element of an array is classified
//~ read: Structures in calls
struct s { long a[2]; };
int differs(struct s v, int after, double last);

int main(void) {
    struct s ours = {{-1, 2}};
    if (differs(ours, 7, 0.25)) return 1;
    return 52;
}
