//~ why: an assignment in the first clause of `for` declares nothing
//~ rejected: validate
//~ twin: for_runs_its_clauses_in_order
//~ if-wrong: name resolution skips the first clause of `for`, or takes it for a declaration
//~ read: For loops
int main(void) {
    for (i = 0; 0;)
        return 1;
    return 0;
}
