//~ why: a global may have any name, whatever it means in the language that the compiler is written in
//~ exit: 19
//~ if-rejected: the table of globals starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ if-wrong: the table of globals starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ read: File-scope variables
int constructor = 14;
int toLocaleString;

int main(void) {
    toLocaleString = toLocaleString + 5;
    return constructor + toLocaleString;
}
