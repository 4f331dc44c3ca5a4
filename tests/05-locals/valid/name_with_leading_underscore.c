//~ why: a name may start with an underscore
//~ exit: 43
//~ if-exit 80: names are compared only as far as the shorter one goes
//~ if-rejected: the lexer lets only a letter start a name
//~ needs: leading-underscore
//~ read: Names
int main(void) {
    int _ = 3;
    int _count = 40;
    return _ + _count;
}
