//~ why: a word that starts with a letter is a name, even if a library would read it as a number
//~ exit: 63
//~ if-rejected: a word is a constant if `Number`, `float` or `parse` takes it; go by its first character
//~ if-wrong: a word is a constant if `Number`, `float` or `parse` takes it; go by its first character
//~ read: Names
int main(void) {
    int Infinity = 1;
    int NaN = 2;
    int inf = 4;
    int nan = 8;
    int infinity = 16;
    int e5 = 32;
    return Infinity + NaN + inf + nan + infinity + e5;
}
