//~ why: after an `if`, a variable comes from its slot, whichever branch ran
//~ exit: 302
//~ if-wrong: a variable is taken to be still in eax, or to keep a known value, though a jump can arrive in between
//~ read: If and else
int main(void) {
    int a = 1;
    int b = 20;
    if (b > 50)
        a = 7;
    int c = a;
    if (b)
        b = 300;
    else
        a = 9;
    return a + b + c;
}
