//~ why: a function or a parameter may have any name, whatever it means in the compiler's own language
//~ exit: 38
//~ if-rejected: the table of functions starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ if-wrong: the table of functions starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ read: Scopes and names
int constructor(void) {
    return 20;
}

int toString(int valueOf, int hasOwnProperty) {
    return valueOf - hasOwnProperty;
}

int main(void) {
    return toString(constructor(), 1) * 2;
}
