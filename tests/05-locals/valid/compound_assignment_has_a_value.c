//~ why: a compound assignment gives the new value of its variable
//~ exit: 15
//~ if-wrong: a compound assignment gives its right operand, or the old value, rather than the new value
//~ needs: compound-assignment
//~ read: Extra: compound assignment
int main(void) {
    int a = 50;
    int added = a += 8;
    int subtracted = a -= 20;
    int multiplied = a *= 3;
    int divided = a /= 4;
    return (added == 58) + 2 * (subtracted == 38) + 4 * (multiplied == 114) + 8 * (divided == 28);
}
