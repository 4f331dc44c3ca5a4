//~ why: the result of `?:` is a value, even if both branches are variables
//~ rejected: validate
//~ twin: conditional_picks_a_branch
//~ if-wrong: the result of `?:` is taken for a variable, as it is in C++
//~ read: The conditional operator
int main(void) {
    int a = 1;
    int b = 2;
    (a ? a : b) = 3;
    return a;
}
