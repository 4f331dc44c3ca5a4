//~ why: `>=` compares signed values
//~ exit: 10
//~ if-exit 100: the comparison is unsigned (`setb`, `seta`), or is done on 64 bits without extending the sign
//~ if-exit 0: a constant is moved to the right of a comparison without turning the comparison round
//~ if-wrong: `set` writes only the low byte, and the rest of eax is not cleared
//~ shown: first
//~ read: Comparisons
int main(void) {
    return 100 * (-1 >= 1) + 10 * (1 >= -1) + (-2 >= -1);
}
