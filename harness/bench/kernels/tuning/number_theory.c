//~ why: 64-bit multiplication and division: Collatz chains, modular powers and digit sums
//~ needs: long64
//~ exit: 0
//~ output: "33492577\n"
int putchar(int c);

int chain_length(long n) {
    int steps = 0;
    for (; n != 1; steps = steps + 1) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    return steps;
}

long power(long base, long exponent) {
    long result = 1;
    for (; exponent > 0; exponent = exponent / 2) {
        if (exponent % 2) result = result * base % 1000000007;
        base = base * base % 1000000007;
    }
    return result;
}

int digit_sum(unsigned long n) {
    int total = 0;
    for (; n; n = n / 10) total = total + n % 10;
    return total;
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int n = 1; n < 450000; n = n + 1) sum = sum * 31 + chain_length(n)
        + digit_sum(power(n, n + 1000000) * n);
    print(sum);
    putchar('\n');
    return 0;
}
