//~ why: unsigned arithmetic wraps in a constant expression too
//~ exit: 48
//~ if-rejected: the folder takes the wrapping of an unsigned value for an overflow
//~ if-wrong: the folder does not cut an unsigned result to 32 bits
//~ needs: constant-expressions
//~ read: Unsigned constants
unsigned sum = 4294967295u + 3;
unsigned past_int = 2147483647u + 1;
unsigned product = 65537u * 65537;

int main(void) {
    if (sum != 2 || past_int != 2147483648u) return 1;
    if (product != 131073) return 2;
    return 48;
}
