//~ why: a condition has had its effect before a branch is evaluated
//~ exit: 12
//~ if-wrong: a postfix operator takes effect only at the end of the statement
//~ needs: increment
//~ read: Extra: increment and decrement
int main(void) {
    int a = 1;
    int b = a++ ? a : 50;
    if (a--)
        b = b + 10 * a;
    return b;
}
