//~ why: a spill slot has the size of its value
//~ needs: signed-char
//~ companion: scrambles.c
//~ exit: 75
//~ if-exit 1: a spilled character is overwritten by its neighbour
//~ if-exit 2: a wide value is spilled as four bytes
//~ if-exit 3: a spilled int is overwritten by its neighbour
//~ read: Spilling
int same(int a);

int main(void) {
    char a = same(-1);
    long b = same(-2);
    unsigned char c = same(253);
    double d = same(-4);
    int e = same(-5);
    char f = same(-6);
    long g = same(-7);
    unsigned h = same(-8);
    char i = same(-9);
    long j = same(-10);
    int k = same(-11);
    char l = same(-12);
    same(0);
    if (a != -1 || c != 253 || f != -6 || i != -9 || l != -12) return 1;
    if (b != -2 || d != -4 || g != -7 || j != -10) return 2;
    if (e != -5 || h != -8 || k != -11) return 3;
    return 75;
}
