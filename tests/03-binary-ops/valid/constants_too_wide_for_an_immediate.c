//~ why: an operand may be any `int`, however few bits an instruction has for a constant
//~ exit: 1199756
//~ if-wrong: a constant is put into an instruction whose immediate field is too small for it
//~ read: Arithmetic
int main(void) {
    return 7 + 2048 - 4097 + 32768 - 65537 + 1234567;
}
