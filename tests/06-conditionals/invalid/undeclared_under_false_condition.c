//~ why: the names in a branch must be declared, even if it never runs
//~ rejected: validate
//~ twin: if_not_taken
//~ if-wrong: a branch that never runs is dropped before it is checked, or name resolution skips it
//~ read: If and else
int main(void) {
    if (0)
        return a;
    return 3;
}
