//~ why: any number of `goto` statements can name a label, from before and after it
//~ exit: 3
//~ if-wrong: each `goto` makes a label of its own, or only one forward jump is remembered
//~ needs: goto
//~ read: Extra: goto
int main(void) {
    int a = 0;
    if (a)
        goto step;
    if (!a)
        goto step;
    return 99;
    step: a = a + 1;
    if (a == 1)
        goto step;
    if (a == 2)
        goto step;
    return a;
}
