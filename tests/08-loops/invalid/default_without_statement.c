//~ why: a `default` label alone is not a statement, so it cannot be the body of a `switch`
//~ rejected: parse
//~ twin: switch_body_is_any_statement
//~ if-wrong: the parser lets `default` stand with no statement after it
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch (1)
    default:
}
