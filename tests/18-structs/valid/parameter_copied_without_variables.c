//~ why: a function with no variables of its own still finds a structure on the stack
//~ exit: 61
//~ if-wrong: a function that needs no frame does not set the frame pointer, by which its parameters are found
//~ read: Structures in calls
struct s { long a[6]; };
struct s kept;

void keep(struct s value) {
    kept = value;
}

int main(void) {
    struct s ours = {{1, 2, 3, 4, 5, 6}};
    keep(ours);
    return kept.a[0] + kept.a[5] * 10;
}
