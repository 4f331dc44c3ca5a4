//~ why: an empty string sets the first byte of its array to zero
//~ exit: 40
//~ if-wrong: an empty string is taken for no initialiser
//~ read: Strings as initialisers
int main(void) {
    int sum = 40;
    for (int i = 0; i < 2; i = i + 1) {
        char a[1] = "";
        sum = sum + a[0];
        a[0] = 5;
    }
    return sum;
}
