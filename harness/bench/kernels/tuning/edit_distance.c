//~ why: dynamic programming over a table of integers
//~ exit: 0
//~ output: "4039690613\n"
int putchar(int c);
unsigned seed = 1;

int next_random(void) {
    seed = seed * 1664525u + 1013904223u;
    return seed / 256;
}

int cost[401][401];
int least(int a, int b) { return a < b ? a : b; }

int distance(char *a, int a_length, char *b, int b_length) {
    for (int i = 0; i <= a_length; i = i + 1) cost[i][0] = i;
    for (int j = 0; j <= b_length; j = j + 1) cost[0][j] = j;
    for (int i = 1; i <= a_length; i = i + 1) {
        for (int j = 1; j <= b_length; j = j + 1) {
            int replace = cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
            cost[i][j] = least(replace, least(cost[i - 1][j], cost[i][j - 1]) + 1);
        }
    }
    return cost[a_length][b_length];
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    char a[400];
    char b[400];
    for (int round = 0; round < 500; round = round + 1) {
        for (int i = 0; i < 400; i = i + 1) {
            a[i] = "acgt"[next_random() % 4];
            b[i] = "acgt"[next_random() % 4];
        }
        sum = sum * 31 + distance(a, 400, b, 400 - round % 50);
    }
    print(sum);
    putchar('\n');
    return 0;
}
