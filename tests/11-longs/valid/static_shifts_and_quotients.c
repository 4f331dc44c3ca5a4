//~ why: a constant expression is folded with all the bits of its type
//~ exit: 64
//~ if-exit 1: the folder shifts in the wrong width
//~ if-exit 2: the folder divides negative values wrongly
//~ if-rejected: the folder takes a shift or a division for an overflow, though its result fits
//~ needs: bitwise, constant-expressions, long64
//~ read: Earlier extras
long shifted = 1l << 40;
int narrow = 1073741824 >> 28;
int one = -1 / -1;
int smallest = (-2147483647 - 1) / 1;

int main(void) {
    if (shifted != 1099511627776 || narrow != 4) return 1;
    if (one != 1 || smallest + 1 != -2147483647) return 2;
    return 64;
}
