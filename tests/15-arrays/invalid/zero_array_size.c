//~ why: an array has at least one element
//~ rejected: validate
//~ twin: array_variable
//~ if-wrong: the size is not checked for being positive
//~ needs: array-length-check
//~ read: Array declarators
int main(void) {
    int a[0];
    a[2] = 7;
    return a[2];
}
