//~ why: a variable must be declared, whatever its name
//~ rejected: validate
//~ twin: initialised_variable
//~ if-wrong: the table of variables starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ read: Names
int main(void) {
    int a = 23;
    return a + isPrototypeOf;
}
