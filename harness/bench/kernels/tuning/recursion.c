//~ why: calls that do little else: Fibonacci numbers and Takeuchi's function
//~ exit: 0
//~ output: "3636241772\n"
int putchar(int c);

int fibonacci(int n) {
    if (n < 2) return n;
    return fibonacci(n - 1) + fibonacci(n - 2);
}

int takeuchi(int x, int y, int z) {
    if (y >= x) return z;
    return takeuchi(takeuchi(x - 1, y, z), takeuchi(y - 1, z, x), takeuchi(z - 1, x, y));
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int n = 30; n <= 35; n = n + 1) sum = sum * 31 + fibonacci(n);
    for (int n = 0; n < 2; n = n + 1) sum = sum * 31 + takeuchi(25 + n, 18, 9);
    print(sum);
    putchar('\n');
    return 0;
}
