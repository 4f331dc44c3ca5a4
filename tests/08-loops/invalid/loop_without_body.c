//~ why: a loop needs a statement
//~ rejected: parse
//~ twin: while_may_not_run
//~ if-wrong: the parser lets the body of a loop be missing
//~ read: While and do
int main(void) {
    while (0)
}
