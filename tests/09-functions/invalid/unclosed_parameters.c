//~ why: a list of parameters ends with `)`
//~ rejected: parse
//~ twin: arguments_are_copies
//~ if-wrong: the parser does not check for the `)`
//~ read: Definitions and calls
int same(int a {
    return a;
}

int main(void) {
    return 0;
}
