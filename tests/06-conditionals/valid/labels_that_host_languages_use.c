//~ why: a label may have any name, whatever it means in the language that the compiler is written in
//~ needs: goto
//~ exit: 12
//~ if-rejected: the table of labels starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ if-wrong: the table of labels starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ read: Extra: goto
int main(void) {
    int a = 3;
    goto valueOf;
constructor:
    return a;
valueOf:
    a = a * 4;
    goto constructor;
}
