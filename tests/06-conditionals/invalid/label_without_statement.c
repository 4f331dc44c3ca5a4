//~ why: a label alone is not a statement, so it cannot be a branch
//~ rejected: parse
//~ twin: label_covers_one_statement
//~ if-wrong: the parser lets a label stand with no statement after it
//~ needs: goto
//~ read: Extra: goto
int main(void) {
    if (0)
    unused:
}
