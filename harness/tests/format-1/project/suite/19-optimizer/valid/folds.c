//~ exit: 6
//~ at-most 0 instructions in six: nothing is that short
int six(void) { return 2 * 3; }
int main(void) { return six(); }
