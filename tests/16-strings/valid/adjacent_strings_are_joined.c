//~ why: adjacent literals make one string
//~ exit: 54
//~ if-exit 1: a null byte is left between the parts
//~ if-exit 2: escapes are replaced again after the parts are joined
//~ if-rejected: the parser takes only one or two literals in a row, or a quote after any backslash is taken for an escaped one
//~ read: String literals
int main(void) {
    char *s = "ab" "" "c"
    "d\\" "n";
    if (s[1] != 'b' || s[2] != 'c' || s[3] != 'd') return 1;
    if (s[4] != 92 || s[5] != 'n' || s[6]) return 2;
    return 54;
}
