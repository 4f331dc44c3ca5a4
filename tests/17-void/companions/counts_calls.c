int calls;

void count_call(void) {
    calls++;
}
