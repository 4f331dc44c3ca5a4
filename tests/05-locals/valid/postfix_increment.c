//~ why: `a++` and `a--` give the old value
//~ exit: 188
//~ if-exit 197: a postfix operator gives the new value
//~ if-exit 38: the new value is not stored in the variable
//~ if-exit 138: postfix `--` adds one
//~ if-exit 186: the old value of `x--` is worked out by subtracting 1, as for `x++`
//~ needs: increment
//~ shown: first
//~ read: Extra: increment and decrement
int main(void) {
    int a = 3;
    int b = 8;
    int sum = a++ * 10 + b--;
    return sum + (a == 4) * 100 + (b == 7) * 50;
}
