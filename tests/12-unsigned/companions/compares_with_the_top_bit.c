int is_largest(unsigned value) {
    return value == 4294967295u;
}

unsigned largest(void) {
    return 4294967295u;
}
