//~ why: Conway's game of life on a grid that wraps round
//~ exit: 0
//~ output: "2575774511\n"
int putchar(int c);
unsigned seed = 1;

int next_random(void) {
    seed = seed * 1664525u + 1013904223u;
    return seed / 256;
}

char grids[2][60][90];

int neighbours(char (*grid)[90], int row, int column) {
    int count = 0;
    for (int down = -1; down <= 1; down = down + 1) {
        for (int across = -1; across <= 1; across = across + 1) {
            if (down || across) count = count + grid[(row + down + 60) % 60][(column + across
                + 90) % 90];
        }
    }
    return count;
}

int step(char (*from)[90], char (*to)[90]) {
    int alive = 0;
    for (int row = 0; row < 60; row = row + 1) {
        for (int column = 0; column < 90; column = column + 1) {
            int count = neighbours(from, row, column);
            to[row][column] = count == 3 || (count == 2 && from[row][column]);
            alive = alive + to[row][column];
        }
    }
    return alive;
}

void print(unsigned number) {
    if (number >= 10) print(number / 10);
    putchar('0' + number % 10);
}

int main(void) {
    unsigned sum = 0;
    for (int i = 0; i < 5400; i = i + 1) grids[0][i / 90][i % 90] = next_random() % 3 == 0;
    for (int turn = 0; turn < 1500; turn = turn + 1) sum = sum * 31 + step(grids[turn % 2],
        grids[1 - turn % 2]);
    print(sum);
    putchar('\n');
    return 0;
}
