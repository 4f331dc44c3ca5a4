//~ why: a case label is folded as the program would compute it
//~ exit: 12579
//~ if-rejected: the folder evaluates an operand that `&&`, `||` or `?:` skips, or does not know an operator
//~ if-wrong: the folder and the generated code disagree on a comparison or a logical operator
//~ needs: switch, constant-expressions
//~ read: Extra: switch
int main(void) {
    int sum = 0;
    for (int i = 0; i < 9; i = i + 1)
        switch (i) {
        case 0 && 2147483647 + 1:
        case 7 || 2147483647 + 1:
        case 2 + (2 && 4) + !0:
        case -1 ? 6 : 2147483647 + 1:
        case (-1 < 1) + ~-8:
            sum = sum * 10 + i + 1;
        }
    return sum;
}
