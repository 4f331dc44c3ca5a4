//~ why: a case cannot compare doubles, though the result is an `int`
//~ needs: switch, constant-expressions
//~ rejected: validate
//~ twin: case_is_constant_expression
//~ if-wrong: only the type of the whole case is checked, and not those of its operands
//~ read: Earlier extras
int main(void) {
    switch (1) {
    case 1.0 < 2.0:
        return 10;
    }
    return 20;
}
