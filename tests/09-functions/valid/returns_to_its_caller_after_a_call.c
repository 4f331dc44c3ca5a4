//~ why: a function that makes a call still returns to its own caller
//~ exit: 8
//~ if-wrong: the return address is lost at a call: where it comes in a register, the prologue must save that
//~ read: Definitions and calls
int inner(void) {
    return 5;
}

int outer(void) {
    return inner() + 1;
}

int main(void) {
    return outer() + 2;
}
