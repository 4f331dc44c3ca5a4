//~ why: an assignment is a value, not a variable
//~ rejected: validate
//~ twin: prefix_increment
//~ if-wrong: the operand of a postfix `++` or `--` is not checked to be a variable, or an assignment is taken for one
//~ needs: increment
//~ read: Extra: increment and decrement
int main(void) {
    int a = 3;
    (a = 7)++;
    return a;
}
