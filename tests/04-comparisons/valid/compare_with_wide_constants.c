//~ why: a comparison may be with any `int`, however few bits an instruction has for a constant
//~ exit: 1
//~ if-wrong: a constant is put into an instruction whose immediate field is too small for it
//~ read: Comparisons
int main(void) {
    return 5 < 2048 && 5 < 32768 && 4097 != 1 && 65537 > 1;
}
