//~ why: a `switch` inside a `default` may have a `default` too
//~ exit: 20
//~ if-rejected: nested `switch` statements share one "has a default" mark, or one list of cases
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch (1) {
    default:
        switch (2) {
        case 1:
            return 10;
        default:
            return 20;
        }
    case 2:
        return 30;
    }
}
