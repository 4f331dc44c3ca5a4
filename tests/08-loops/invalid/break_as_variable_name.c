//~ why: `break` is a keyword
//~ rejected: parse
//~ twin: break_leaves_while
//~ if-wrong: the lexer does not know the keywords of loops, and the parser looks only at their text
//~ read: Tokens, grammar and tree
int main(void) {
    int break = 1;
    return 1;
}
