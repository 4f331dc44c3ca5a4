//~ why: the x86-64 ABI aligns an array variable of 16 bytes or more to 16
//~ needs: long64, x86
//~ exit: 50
//~ if-exit 1: a static array is aligned only as its elements are
//~ if-exit 2: an array in the frame is aligned only as its elements are
//~ if-exit 3: the variables overlap
//~ read: Subscripts
int a = 1;
int b[5] = {1};
int c;
int d[4];

int main(void) {
    int e = 1;
    int f[5];
    int g = 2;
    int h[2][2];
    if ((unsigned long)b % 16 || (unsigned long)d % 16) return 1;
    if ((unsigned long)f % 16 || (unsigned long)h % 16) return 2;
    if (a + c + e + g != 4) return 3;
    return 50;
}
