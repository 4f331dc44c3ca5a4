//~ why: `case` needs a value
//~ rejected: parse
//~ twin: switch_picks_a_case
//~ if-wrong: the parser lets the value of a `case` be missing
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch (1) {
    case:
        return 10;
    }
    return 0;
}
