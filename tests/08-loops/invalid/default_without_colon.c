//~ why: `default` is followed by `:`
//~ rejected: parse
//~ twin: switch_picks_a_case
//~ if-wrong: the parser does not check for the `:`
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch (1) {
    default
        return 10;
    }
}
