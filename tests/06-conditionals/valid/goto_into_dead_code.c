//~ why: code that cannot be reached from above can be reached through a label
//~ exit: 21
//~ if-wrong: a branch that cannot be entered from above is dropped, with the label in it
//~ needs: goto
//~ read: Extra: goto
int main(void) {
    int a = 0;
    goto first;
    if (0)
        first: a = a + 1;
    if (a == 1)
        goto second;
    if (1)
        return a;
    else
        second: a = a + 20;
    goto third;
    return 99;
    a = 98;
    third: return a;
}
