//~ why: a structure has only the members that it declares
//~ rejected: validate
//~ twin: dot_and_arrow
//~ if-wrong: the table of members starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ read: Members
struct pair {
    int first;
    int second;
};

int main(void) {
    struct pair both = {1, 2};
    return both.constructor;
}
