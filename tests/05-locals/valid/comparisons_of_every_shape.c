//~ why: a comparison means the same whichever side is a constant, a variable or a sum
//~ exit: 15
//~ if-wrong: a constant or a variable is moved to the other side of a comparison without turning the comparison round
//~ read: Assignment
int main(void) {
    int a = 7;
    int lt = (3 < a) + 2 * (a < 3) + 4 * (7 < a) + 8 * (a < a) + 16 * (3 < a + 0) + 32 * (a + 0 < 9);
    int le = (3 <= a) + 2 * (a <= 3) + 4 * (7 <= a) + 8 * (a <= a) + 16 * (3 <= a + 0) + 32 * (a + 0 <= 9);
    int gt = (3 > a) + 2 * (a > 3) + 4 * (7 > a) + 8 * (a > a) + 16 * (3 > a + 0) + 32 * (a + 0 > 9);
    int ge = (3 >= a) + 2 * (a >= 3) + 4 * (7 >= a) + 8 * (a >= a) + 16 * (3 >= a + 0) + 32 * (a + 0 >= 9);
    return (lt == 49) + 2 * (le == 61) + 4 * (gt == 2) + 8 * (ge == 14);
}
