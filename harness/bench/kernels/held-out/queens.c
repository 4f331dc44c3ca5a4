//~ why: backtracking: every way to place queens on a board
//~ exit: 0
//~ output: "2071040128\n"
int putchar(int c);
int in_column[16];
int in_rising[32];
int in_falling[32];

void mark(int size, int row, int column, int taken) {
    in_column[column] = taken;
    in_rising[row + column] = taken;
    in_falling[row - column + size] = taken;
}

int place(int size, int row) {
    if (row == size) return 1;
    int ways = 0;
    for (int column = 0; column < size; column = column + 1) {
        if (in_column[column] || in_rising[row + column] || in_falling[row - column
            + size]) continue;
        mark(size, row, column, 1);
        ways = ways + place(size, row + 1);
        mark(size, row, column, 0);
    }
    return ways;
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int round = 0; round < 2; round = round + 1) {
        for (int size = 4; size <= 12; size = size + 1) sum = sum * 31 + place(size, 0);
    }
    print(sum);
    putchar('\n');
    return 0;
}
