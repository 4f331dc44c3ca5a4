//~ why: long multiplication and division on arrays of digits
//~ exit: 0
//~ output: "1737915579\n"
int putchar(int c);
struct number { int length; int digits[3000]; };
struct number factorial;
struct number square;

void multiply_small(struct number *n, int factor) {
    int carry = 0;
    for (int i = 0; i < n->length; i = i + 1) {
        carry = carry + n->digits[i] * factor;
        n->digits[i] = carry % 10000;
        carry = carry / 10000;
    }
    if (carry) {
        n->digits[n->length] = carry;
        n->length = n->length + 1;
    }
}

int remainder_of(struct number *n, int divisor) {
    int rest = 0;
    for (int i = n->length - 1; i >= 0; i = i - 1) rest = (rest * 10000 + n->digits[i]) % divisor;
    return rest;
}

void multiply(struct number *product, struct number *a, struct number *b) {
    product->length = a->length + b->length;
    for (int i = 0; i < product->length; i = i + 1) product->digits[i] = 0;
    for (int i = 0; i < a->length; i = i + 1) {
        int carry = 0;
        for (int j = 0; j < b->length; j = j + 1) {
            carry = carry + product->digits[i + j] + a->digits[i] * b->digits[j];
            product->digits[i + j] = carry % 10000;
            carry = carry / 10000;
        }
        product->digits[i + b->length] = carry;
    }
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    factorial.length = 1;
    factorial.digits[0] = 1;
    for (int n = 2; n <= 2000; n = n + 1) {
        multiply_small(&factorial, n);
        sum = sum * 31 + remainder_of(&factorial, 10007 + n);
        if (n % 30 == 0) {
            multiply(&square, &factorial, &factorial);
            sum = sum + remainder_of(&square, 99991);
        }
    }
    print(sum);
    putchar('\n');
    return 0;
}
