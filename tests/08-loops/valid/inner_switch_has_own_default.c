//~ why: a `switch` inside a `default` may have a `default` too
//~ exit: 20
//~ if-exit 10: the inner cases are added to the outer `switch`
//~ if-exit 0: the outer `switch` is not current again after the inner one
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
