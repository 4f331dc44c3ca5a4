//~ why: products of square matrices of doubles
//~ exit: 0
//~ output: "1593139303\n"
int putchar(int c);
double a[150][150];
double b[150][150];
double c[150][150];

void multiply(double (*product)[150], double (*left)[150], double (*right)[150], int size) {
    for (int i = 0; i < size; i = i + 1) {
        for (int j = 0; j < size; j = j + 1) {
            double total = 0.0;
            for (int k = 0; k < size; k = k + 1) total = total + left[i][k] * right[k][j];
            product[i][j] = total;
        }
    }
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int round = 0; round < 50; round = round + 1) {
        for (int i = 0; i < 150; i = i + 1) {
            for (int j = 0; j < 150; j = j + 1) {
                a[i][j] = (i * j + round) % 17 / 4.0;
                b[i][j] = (i + 3 * j) % 11 - 2.5;
            }
        }
        multiply(c, a, b, 150);
        for (int i = 0; i < 150; i = i + 1) sum = sum * 31 + (int)c[i][i * 7 % 150];
    }
    print(sum);
    putchar('\n');
    return 0;
}
