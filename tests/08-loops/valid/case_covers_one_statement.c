//~ why: a `case` label and its statement are one statement
//~ exit: 1
//~ if-wrong: a `case` label is parsed as a statement of its own, so what follows it leaves the `switch` or the `if`
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    int a = 1;
    switch (2)
        case 1: a = 50;
    switch (2)
        default: if (a == 0) case 3: a = 60;
    return a;
}
