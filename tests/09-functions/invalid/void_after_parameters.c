//~ why: `void` is the whole of a parameter list, or no part of it
//~ rejected: parse
//~ twin: arguments_are_copies
//~ if-wrong: the parser takes `void` as one parameter among others
//~ read: Definitions and calls
int same(int a, void) {
    return a;
}

int main(void) {
    return 0;
}
