//~ why: a function may be named after a register
//~ exit: 57
//~ if-wrong: in Intel syntax the name is a register; write it only under `.att_syntax`, and use a private label for it elsewhere
//~ read: Linking with gcc's code
int eax(void) {
    return 50;
}

int si(int a) {
    return a + 3;
}

int r8(int a) {
    return a + 4;
}

int main(void) {
    return r8(si(eax()));
}
