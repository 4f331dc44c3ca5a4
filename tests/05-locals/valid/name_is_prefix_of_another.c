//~ why: names are compared in full
//~ exit: 121
//~ if-rejected: names are compared only as far as the shorter one goes
//~ if-wrong: names are compared only as far as the shorter one goes
//~ read: Names
int main(void) {
    int count = 1;
    int counter = 20;
    int co = 100;
    return count + counter + co;
}
