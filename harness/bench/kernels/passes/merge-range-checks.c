//~ exit: 0
//~ why: random characters are classified, so no branch can be guessed
char text[1000000];

int main(void) {
    unsigned seed = 1;
    for (int i = 0; i < 999999; i++) {
        seed = seed * 1664525u + 1013904223u;
        text[i] = 32 + (seed >> 16) % 95;
    }
    int digits = 0;
    unsigned letters = 0;
    for (int round = 0; round < 40; round++) {
        for (char *p = text; *p; p++) {
            if (*p >= '0' && *p <= '9') digits++;
            else if (*p >= 'a' && *p <= 'z') letters += *p;
        }
    }
    return digits + letters != 1201150400;
}
