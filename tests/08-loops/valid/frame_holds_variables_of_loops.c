//~ why: the frame has room for the variables in each kind of loop, and in the header of `for`
//~ exit: 25
//~ if-wrong: the walk that works out the frame's size skips a kind of loop, or the header of `for`
//~ read: Variables in loops
int main(void) {
    while (1) {
        do {
            for (int i = 1;;) for (int j = 2;;) for (int k = 3;;) for (int l = 4;;) for (int m = 5;;) {
                int a1 = 1; int a2 = 2; int a3 = 3; int a4 = 4; int a5 = 5;
                return i + (m + (a1 + (a2 + (a3 + (a4 + (a5 + l))))));
            }
        } while (1);
    }
}
