//~ why: the upper half of a register or a stack slot is no part of an `int` argument
//~ exit: 60
//~ companion: leaves_junk_above_arguments.c
//~ if-wrong: a parameter is used as 64 bits, though a caller may leave junk in the upper half
//~ read: Linking with gcc's code
int first_wrong(int zero, int negative, int c, int d, int e, int f, int on_stack) {
    if (zero) return 1;
    if (negative >= 0) return 2;
    if (negative / on_stack != -6) return 3;
    if (c != 3 || d != 4 || e != 5 || f != 6 || on_stack != 7) return 4;
    return 60;
}
