//~ why: an `else` after a loop belongs to the nearest `if`, inside the loop or outside
//~ exit: 21
//~ if-rejected: the `;` that ends a `do` is left for the next statement
//~ if-wrong: the `else` is given to the outer `if`
//~ read: While and do
int main(void) {
    int a = 0;
    if (a)
        do a = 50; while (0);
    else
        a = 1;
    if (a)
        while (a < 20)
            if (a < 0) a = 60;
            else a = a + 10;
    return a;
}
