int letter(void) { return 65; }
