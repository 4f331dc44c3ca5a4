//~ why: `-` and `/` keep their order whichever side is a constant, a variable or a sum
//~ exit: 444
//~ if-wrong: a short cut for a constant or a variable as an operand swaps the operands, or loses the sign
//~ read: Assignment
int main(void) {
    int a = 40;
    int b = -5;
    int constant_first = (90 - a == 50) + (90 / b == -18) + (90 - (a + b) == 55) + (90 / (a + b) == 2);
    int variable_first = (a - 9 == 31) + (b / 2 == -2) + (a - (b + 1) == 44) + (a / (b + 1) == -10);
    int sum_first = (a + 1 - 9 == 32) + ((b - 4) / 4 == -2) + (a + 1 - b == 46) + ((a + 1) / b == -8);
    return constant_first * 100 + variable_first * 10 + sum_first;
}
