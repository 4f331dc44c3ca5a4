//~ why: `--` is one token, so `--8` is not a double negation
//~ rejected: parse or validate
//~ twin: double_negation
//~ if-wrong: the lexer reads `--` as two `-` or, from stage 5, the target of an assignment or an increment is not checked to be a variable
//~ needs: decrement-token
//~ read: Nested operators
int main(void) {
    return --8;
}
