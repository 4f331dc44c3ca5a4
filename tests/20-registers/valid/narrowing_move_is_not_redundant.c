//~ why: `movl %eax, %eax` clears the high half, so it is not a no-op
//~ needs: long64, signed-char
//~ exit: 78
//~ if-exit 1: a zero extension is removed as a move from a register to itself
//~ if-exit 2: a sign extension is removed as a move from a register to itself
//~ read: Coalescing
long in[1] = {8589934591};
unsigned long low_half(long a) { return (unsigned)a; }

int main(void) {
    long a = in[0];
    unsigned b = a;
    unsigned long c = b;
    if (c != 4294967295 || low_half(in[0]) != 4294967295) return 1;
    if ((long)(int)in[0] != -1 || (char)in[0] != -1) return 2;
    return 78;
}
