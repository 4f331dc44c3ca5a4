//~ why: `/` binds tighter than `+` on either side
//~ exit: 21
//~ if-exit 13: `/` does not bind tighter than `+`, so this is read as (12 + 18) / 3 + 3
//~ if-exit 15: the right operand of `/` takes in the `+`, as 12 + 18 / (3 + 3)
//~ if-exit 9: the left operand waits in edx, which a division in the right operand overwrites
//~ shown: first
//~ read: Precedence
int main(void) {
    return 12 + 18 / 3 + 3;
}
