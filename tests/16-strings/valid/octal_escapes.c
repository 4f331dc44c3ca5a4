//~ why: a backslash and up to three octal digits is the byte with that code
//~ exit: 58
//~ if-exit 1: the digits of an escape are not read in base 8
//~ if-exit 2: a character constant does not have the value that a `char` would
//~ if-exit 3: an octal escape does not end after three digits
//~ if-exit 4: an octal escape takes in an 8 or a 9
//~ if-rejected: the lexer knows no octal escapes, or an octal escape does not end after three digits
//~ needs: numeric-escapes, signed-char
//~ read: Character constants and escapes
int main(void) {
    char *s = "\1012\18";
    if ('\0' != 0 || '\12' != 10 || '\101' != 65) return 1;
    if ('\310' != -56) return 2;
    if (s[0] != 'A' || s[1] != '2') return 3;
    if (s[2] != 1 || s[3] != '8' || s[4]) return 4;
    return 58;
}
