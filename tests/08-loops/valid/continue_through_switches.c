//~ why: `continue` finds its loop from inside any number of `switch` statements, and after one
//~ exit: 21
//~ if-rejected: `continue` looks only one statement outwards, or a `switch` makes the compiler forget the loop
//~ if-wrong: `continue` looks only one statement outwards, or a `switch` spoils the label for `continue`
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    int a = 0;
    for (int i = 0; i < 3; i = i + 1) {
        switch (i) {
        case 0:
            switch (i) {
            case 0:
                continue;
            }
            a = a + 100;
        }
        a = a + 10;
        if (i == 1)
            continue;
        a = a + 1;
    }
    return a;
}
