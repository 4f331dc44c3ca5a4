//~ rejected: parse or validate
//~ twin: seven
int main(void) { return; }
