//~ why: a `switch` remembers its cases while an inner one comes and goes
//~ rejected: validate
//~ twin: nested_switches
//~ if-wrong: the outer cases are forgotten when an inner `switch` begins or ends
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch (1) {
    case 1:
        switch (2) {
        case 2:
            return 10;
        }
    case 1:
        return 20;
    }
    return 0;
}
