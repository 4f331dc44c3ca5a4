//~ exit: 0
//~ why: a matrix product adds each term straight into its result
double a[100][100];
double b[100][100];
double product[100][100];

int main(void) {
    for (int i = 0; i < 100; i++) {
        for (int j = 0; j < 100; j++) {
            a[i][j] = i + j;
            b[i][j] = i - j;
        }
    }
    for (int round = 0; round < 100; round++)
        for (int i = 0; i < 100; i++)
            for (int j = 0; j < 100; j++)
                for (int k = 0; k < 100; k++) product[i][j] += a[i][k] * b[k][j];
    return product[7][9] != 31215000;
}
