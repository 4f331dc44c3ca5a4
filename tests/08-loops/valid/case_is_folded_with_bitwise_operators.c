//~ why: the bitwise operators may appear in a case label
//~ exit: -364
//~ if-wrong: the folder and the generated code disagree on a bitwise operator, such as `>>` of a negative value
//~ needs: switch, bitwise, constant-expressions
//~ read: Extra: switch
int main(void) {
    int sum = 0;
    for (int i = -9; i < 20; i = i + 1)
        switch (i) {
        case -64 >> 3:
        case 12 ^ 10:
        case 12 & 10:
        case 3 << 2:
        case 12 | 10:
            sum = sum * 3 + i;
        }
    return sum;
}
