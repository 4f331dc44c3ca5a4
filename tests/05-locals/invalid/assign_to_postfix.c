//~ why: `a++` is a value, not a variable
//~ rejected: validate
//~ twin: postfix_increment
//~ if-wrong: the result of `a++` is taken for a variable
//~ needs: increment
//~ read: Extra: increment and decrement
int main(void) {
    int a = 3;
    a++ = 7;
    return a;
}
