//~ why: the frame has room for the variables after `case` and `default`
//~ exit: 20
//~ if-wrong: the walk that works out the frame's size skips the body of a `switch`, or the statement after a label
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch (1) {
    case 1:
        switch (2) {
        default: {
            int a1 = 1; int a2 = 2; int a3 = 3; int a4 = 4; int a5 = 5;
            return a5 + (a1 + (a2 + (a3 + (a4 + a5))));
        }
        }
    }
}
