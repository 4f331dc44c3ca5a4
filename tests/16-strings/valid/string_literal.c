//~ why: a string literal is a null-terminated array of char
//~ exit: 32
//~ if-exit 65: a string literal has no zero byte at its end
//~ read: String literals
//~ shown: first
int main(void) {
    char *s = "hi";
    char *next = "!";
    return s[0] - s[1] + s[2] + next[0];
}
