//~ why: the operand of `switch` is in parentheses
//~ rejected: parse
//~ twin: switch_picks_a_case
//~ if-wrong: the parser reads the operand as an ordinary expression, whose parentheses are optional
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch 1 {
    default:
        return 10;
    }
}
