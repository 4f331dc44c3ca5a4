//~ why: the names after a `case` label must be declared
//~ rejected: validate
//~ twin: switch_picks_a_case
//~ if-wrong: name resolution skips the statement after a `case` label
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch (1) {
    case 1:
        return a;
    }
    return 0;
}
