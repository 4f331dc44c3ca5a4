//~ why: a case cannot choose by a double, though the result is an `int`
//~ needs: switch, constant-expressions
//~ rejected: validate
//~ twin: case_is_constant_expression
//~ if-wrong: the type of the condition of `?:` in a case is not checked
//~ read: Earlier extras
int main(void) {
    switch (1) {
    case 0.5 ? 1 : 2:
        return 10;
    }
    return 20;
}
