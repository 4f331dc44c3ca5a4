//~ why: `!` tests its operand, whatever set the flags last
//~ exit: 1
//~ if-exit 0: the `cmp` is left out after `not`, which does not set the flags
//~ needs: logical-not
//~ read: Nested operators
int main(void) {
    return !~-1;
}
