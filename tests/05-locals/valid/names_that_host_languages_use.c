//~ why: a name is free to use, whatever it means in the language that the compiler is written in
//~ exit: 255
//~ if-rejected: a table of keywords or variables starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ if-wrong: a table of variables starts with entries of its own, or a name is taken for a value of the compiler's language
//~ read: Names
int main(void) {
    int constructor = 1;
    int hasOwnProperty = 2;
    int toString = 4;
    int valueOf = 8;
    int length = 16;
    int undefined = 32;
    int None = 64;
    int nil = 128;
    return constructor + hasOwnProperty + toString + valueOf + length + undefined + None + nil;
}
