//~ why: the names in a loop's body must be declared, even if it never runs
//~ rejected: validate
//~ twin: while_may_not_run
//~ if-wrong: a loop that never runs is dropped before it is checked
//~ read: While and do
int main(void) {
    while (0)
        return a;
    return 0;
}
