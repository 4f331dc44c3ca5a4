//~ why: the names in each operand of `?:` must be declared
//~ rejected: validate
//~ twin: conditional_picks_a_branch
//~ if-wrong: name resolution skips an operand of `?:`
//~ read: The conditional operator
int main(void) {
    return 0 ? a : 20;
}
