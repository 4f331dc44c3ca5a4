//~ why: a name is never mistaken for the kind of token that is spelt the same
//~ exit: 31
//~ if-rejected: the parser compares a token's text with the name of a kind, such as "EOF"
//~ read: Names
int main(void) {
    int EOF = 1;
    int eof = 2;
    int identifier = 4;
    int constant = 8;
    int semicolon = 16;
    return EOF + eof + identifier + constant + semicolon;
}
