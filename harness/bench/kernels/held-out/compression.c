//~ why: LZ77 compression with hash chains, and expansion again
//~ needs: bitwise
//~ exit: 0
//~ output: "3492767465\n"
int putchar(int c);
unsigned seed = 1;

int next_random(void) {
    seed = seed * 1664525u + 1013904223u;
    return seed / 256;
}

struct token { int distance; int length; unsigned char literal; };
unsigned char input[60000];
unsigned char output[60000];
struct token tokens[60000];
int newest[4096];
int older[60000];

int match_length(unsigned char *a, unsigned char *b, int most) {
    int length = 0;
    while (length < most && a[length] == b[length]) length = length + 1;
    return length;
}

int compress(int size) {
    int count = 0;
    for (int i = 0; i < 4096; i = i + 1) newest[i] = -1;
    for (int at = 0; at < size - 2; count = count + 1) {
        int hash = (input[at] << 8 ^ input[at + 1] << 4 ^ input[at + 2]) & 4095;
        struct token best = {0, 0, 0};
        int tries = 32;
        for (int from = newest[hash]; from >= 0 && tries; from = older[from]) {
            int length = match_length(input + from, input + at, size - at - 1);
            if (length > best.length) {
                best.distance = at - from;
                best.length = length;
            }
            tries = tries - 1;
        }
        older[at] = newest[hash];
        newest[hash] = at;
        best.literal = input[at + best.length];
        tokens[count] = best;
        at = at + best.length + 1;
    }
    return count;
}

int expand(int count) {
    unsigned char *to = output;
    for (int i = 0; i < count; i = i + 1) {
        for (int left = tokens[i].length; left; left = left - 1) {
            *to = to[-tokens[i].distance];
            to = to + 1;
        }
        *to = tokens[i].literal;
        to = to + 1;
    }
    return to - output;
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int i = 0; i < 60000; i = i + 1) input[i] = i > 40
        && next_random() % 8 ? input[i - 1 - i / 16 % 40] : 'a' + next_random() % 12;
    for (int round = 0; round < 130; round = round + 1) {
        int count = compress(60000 - round);
        int size = expand(count);
        sum = sum * 31 + count + match_length(input, output, size);
    }
    print(sum);
    putchar('\n');
    return 0;
}
