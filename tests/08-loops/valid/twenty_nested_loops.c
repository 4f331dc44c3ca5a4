//~ why: loops may nest deeply
//~ exit: 20
//~ if-rejected: a table of fixed size in the compiler is full
//~ if-wrong: the stack of enclosing loops has a fixed size
//~ read: Break and continue
int main(void) {
    int count = 0;
    while (1) { while (1) { while (1) { while (1) { while (1) {
    while (1) { while (1) { while (1) { while (1) { while (1) {
    while (1) { while (1) { while (1) { while (1) { while (1) {
    while (1) { while (1) { while (1) { while (1) { while (1) {
    count = count + 1; break; } count = count + 1; break; }
    count = count + 1; break; } count = count + 1; break; }
    count = count + 1; break; } count = count + 1; break; }
    count = count + 1; break; } count = count + 1; break; }
    count = count + 1; break; } count = count + 1; break; }
    count = count + 1; break; } count = count + 1; break; }
    count = count + 1; break; } count = count + 1; break; }
    count = count + 1; break; } count = count + 1; break; }
    count = count + 1; break; } count = count + 1; break; }
    count = count + 1; break; } count = count + 1; break; }
    return count;
}
