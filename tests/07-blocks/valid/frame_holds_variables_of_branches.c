//~ why: the frame has room for the variables in both branches of an `if`
//~ exit: 23
//~ if-wrong: the walk that works out the frame's size skips a branch of `if`
//~ read: Slots for inner variables
int main(void) {
    if (0) {
        return 99;
    } else {
        int a1 = 1; int a2 = 2; int a3 = 3; int a4 = 4; int a5 = 5;
        if (1) {
            int b1 = 1; int b2 = 2; int b3 = 3; int b4 = 4; int b5 = 5;
            return a1 + (a5 + (b1 + (b2 + (b3 + (b4 + (b5 + a2))))));
        }
    }
}
