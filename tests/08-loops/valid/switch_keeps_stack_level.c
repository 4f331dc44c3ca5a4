//~ why: every way out of a `switch` leaves the stack as it was
//~ exit: 220
//~ if-wrong: the operand of `switch` waits on the stack, and `continue`, `break` or a missed case does not remove it
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    int count = 0;
    for (int i = 0; i < 2200000; i = i + 1) {
        switch (i) { case 0: count = 5; }
        switch (1) { case 1: break; }
        switch (1) { case 1: count = count + 1; continue; }
    }
    return count / 10000;
}
