//~ why: the header of `for` starts with `(`
//~ rejected: parse
//~ twin: for_without_clauses
//~ if-wrong: the parser does not check for the `(`
//~ read: For loops
int main(void) {
    for ;;)
        return 1;
}
