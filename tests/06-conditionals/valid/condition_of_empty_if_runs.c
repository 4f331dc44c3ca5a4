//~ why: a condition is evaluated even if nothing depends on it
//~ exit: 111
//~ if-wrong: an `if` or a `?:` whose branches do nothing is dropped, with its condition
//~ needs: empty-statement
//~ read: If and else
int main(void) {
    int a = 0;
    if (a = a + 1)
        ;
    if (a = a + 10)
        ;
    else
        ;
    (a = a + 100) ? 5 : 5;
    return a;
}
