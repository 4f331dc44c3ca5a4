//~ why: a function may be named after an instruction, or after a word that the assembler knows
//~ exit: 26
//~ if-wrong: in Intel syntax the name is an operator or a size; write it only under `.att_syntax`, and use a private label for it elsewhere
//~ read: Linking with gcc's code
int mod(int a, int b) {
    return a - a / b * b;
}

int offset(int a) {
    return a + 20;
}

int word(void) {
    return 47;
}

int ret(int a) {
    return a + 1;
}

int main(void) {
    return ret(offset(mod(word(), 7)));
}
