//~ why: only functions are marked `.globl`, and never the labels inside them
//~ exit: 9
//~ exports: main, count_odd
//~ read: Linking with gcc's code
int count_odd(int limit) {
    int count = 0;
    for (int i = 0; i < limit; i = i + 1) {
        if (i / 2 * 2 == i || i < 0)
            continue;
        count = count + 1;
    }
    while (count > 100 && limit)
        count = count - 1;
    do
        limit = limit - 1;
    while (limit > 0);
    return count ? count : limit;
}

int main(void) {
    return count_odd(18);
}
