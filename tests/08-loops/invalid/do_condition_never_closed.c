//~ why: the condition of `do` ends with `)`
//~ rejected: parse
//~ twin: do_runs_at_least_once
//~ if-wrong: the parser does not check for the `)`
//~ read: While and do
int main(void) {
    do {
    } while (0;
    return 0;
}
