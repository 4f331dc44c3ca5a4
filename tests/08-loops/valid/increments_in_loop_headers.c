//~ why: `++` and `--` in a loop's header have had their effect before the body, or the next test
//~ exit: 71
//~ if-wrong: a postfix operator takes effect only at the end of the statement, or not at all in a step
//~ needs: increment
//~ read: For loops
int main(void) {
    int sum = 0;
    int n = 3;
    while (n-->0)
        sum = sum * 4 + n;
    for (int i = 0; i < 3; i++)
        sum = sum + i;
    do
        sum = sum + 10;
    while (++n < 2);
    return sum + n;
}
