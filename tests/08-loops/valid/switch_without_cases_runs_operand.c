//~ why: the operand of `switch` is evaluated even if there is no `case`
//~ exit: 111
//~ if-wrong: a `switch` with no `case` does not evaluate its operand, or runs its body
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    int a = 0;
    switch (a = a + 1) {}
    switch (a = a + 10)
        a = 99;
    switch (a = a + 100) {
    default:
        break;
    }
    return a;
}
