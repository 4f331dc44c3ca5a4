//~ why: the left operand of `&&` or `||` has had its effect before the right one is evaluated
//~ exit: 1
//~ if-wrong: a postfix operator takes effect only at the end of the statement
//~ needs: increment
//~ read: Extra: increment and decrement
int main(void) {
    int a = 1;
    int b = 0;
    int c = a-- && a;
    int d = b++ || b;
    return c * 10 + d;
}
