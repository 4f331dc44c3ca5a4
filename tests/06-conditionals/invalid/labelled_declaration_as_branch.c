//~ why: a declaration cannot be a branch, even with a label
//~ rejected: parse
//~ twin: label_covers_one_statement
//~ if-wrong: what follows a label is parsed as a block item rather than a statement
//~ needs: goto
//~ read: Extra: goto
int main(void) {
    if (0)
    unused:
        int a = 50;
    return 1;
}
