//~ why: the condition of `while` ends with `)`
//~ rejected: parse
//~ twin: while_may_not_run
//~ if-wrong: the parser does not check for the `)`
//~ read: While and do
int main(void) {
    while (0 {
    }
    return 0;
}
