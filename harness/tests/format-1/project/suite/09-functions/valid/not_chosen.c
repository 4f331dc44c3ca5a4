//~ needs: bitwise, long64
//~ exit: 1
int main(void) { return 3 & 1; }
