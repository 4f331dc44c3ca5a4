//~ why: `\x` takes all the hexadecimal digits that follow it
//~ exit: 59
//~ if-exit 1: the digits of an escape are not read in base 16
//~ if-exit 2: a hexadecimal escape ends after two digits
//~ if-exit 3: adjacent strings are joined before their escapes are read
//~ if-rejected: the lexer knows no hexadecimal escapes
//~ needs: numeric-escapes
//~ read: Character constants and escapes
int main(void) {
    char *s = "\x0041g\x7" "a";
    if ('\x9' != 9 || '\x4a' != 74 || '\x4A' != 74) return 1;
    if (s[0] != 'A' || s[1] != 'g') return 2;
    if (s[2] != 7 || s[3] != 'a' || s[4]) return 3;
    return 59;
}
