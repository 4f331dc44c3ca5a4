//~ why: shifts and bitwise operators promote characters
//~ needs: bitwise, signed-char
//~ exit: 98
//~ if-exit 1: the left operand of a shift is not promoted
//~ if-exit 2: a character is shifted right with the wrong sign
//~ if-exit 3: the operands of a bitwise operator are not promoted
//~ read: Earlier extras
int main(void) {
    unsigned char a = 255;
    char b = -128;
    char count = 4;
    if (a << count != 4080) return 1;
    if (b >> count != -8 || a >> count != 15) return 2;
    if ((a ^ b) != -129 || (b & 511) != 384) return 3;
    return 98;
}
