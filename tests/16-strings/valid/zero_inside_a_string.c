//~ why: a string goes on after a zero byte in it
//~ exit: 61
//~ if-wrong: a string is cut at its first `\0`
//~ needs: numeric-escapes
//~ read: String literals
char kept[5] = "a\0bc";

int main(void) {
    char local[5] = "a\0bc";
    char *literal = "a\0bc";
    if (literal[1] || literal[2] != 'b' || literal[3] != 'c') return 1;
    if (local[2] != 'b' || kept[2] != 'b') return 2;
    return 61;
}
