//~ why: the sieve of Eratosthenes over an array of bytes
//~ exit: 0
//~ output: "3792960255\n"
int putchar(int c);
char composite[500000];

int count_primes(int limit) {
    int count = 0;
    for (int i = 0; i < limit; i = i + 1) composite[i] = 0;
    for (int i = 2; i < limit; i = i + 1) {
        if (composite[i]) continue;
        count = count + 1;
        for (int j = i + i; j < limit; j = j + i) composite[j] = 1;
    }
    return count;
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int round = 0; round < 70; round = round + 1) sum = sum * 31
        + count_primes(500000 - round * 101);
    print(sum);
    putchar('\n');
    return 0;
}
