//~ why: the label of a floating constant stays in its file, even if the compiler needed the constant itself
//~ exit: 11
//~ exports: main, scale
//~ read: Floating constants
unsigned long scale(double factor, unsigned long count) {
    return -factor * count + 18.5;
}

int main(void) {
    return scale(1.5, 5);
}
