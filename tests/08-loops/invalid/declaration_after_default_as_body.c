//~ why: a declaration cannot be the body of a `switch`, even after `default`
//~ rejected: parse
//~ twin: switch_body_is_any_statement
//~ if-wrong: what follows `default` is parsed as a block item rather than a statement
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch (1)
    default:
        int a = 20;
    return 1;
}
