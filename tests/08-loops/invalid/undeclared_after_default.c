//~ why: the names after `default` must be declared
//~ rejected: validate
//~ twin: switch_picks_a_case
//~ if-wrong: name resolution skips the statement after `default`
//~ needs: switch
//~ read: Extra: switch
int main(void) {
    switch (1) {
    default:
        return a;
    }
}
