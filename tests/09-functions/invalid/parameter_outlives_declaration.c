//~ why: a prototype's parameters are in scope only up to its `)`
//~ rejected: validate
//~ twin: declared_but_never_defined
//~ if-wrong: a prototype's parameters stay in scope after it
//~ read: Scopes and names
int missing(int a);

int main(void) {
    return a;
}
