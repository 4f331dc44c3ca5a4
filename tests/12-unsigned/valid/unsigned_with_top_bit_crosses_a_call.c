//~ why: an `unsigned` in a wider register has the upper half that the calling convention asks for
//~ exit: 12
//~ companion: compares_with_the_top_bit.c
//~ if-exit 1: an `unsigned` argument is extended the wrong way: RV64 extends every 32-bit value with its top bit
//~ if-exit 2: an `unsigned` result is compared as a whole register with a value that was extended another way
//~ read: Converting between integers
int is_largest(unsigned value);
unsigned largest(void);

int main(void) {
    unsigned value = 4294967295u;
    if (!is_largest(value)) return 1;
    if (largest() != value) return 2;
    return 12;
}
