//~ why: the operand of `++` must be declared
//~ rejected: validate
//~ twin: postfix_increment
//~ if-wrong: name resolution skips the operand of `++` or `--`
//~ needs: increment
//~ read: Extra: increment and decrement
int main(void) {
    a++;
    return 0;
}
