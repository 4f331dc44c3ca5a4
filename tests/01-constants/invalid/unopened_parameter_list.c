//~ why: a parameter list starts with `(`
//~ rejected: parse
//~ twin: return_two
//~ if-wrong: the parser does not check for the `(`
//~ read: Parsing
int main void) {
    return 2;
}
