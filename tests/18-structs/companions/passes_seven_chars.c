struct s { signed char a[7]; };
struct s make(int seven);
int check(struct s v, int after, double last);

int result_differs(void) {
    struct s v = make(7);
    return v.a[0] != 1 || v.a[3] != -4 || v.a[4] != 5 || v.a[6] != 7;
}

int main(void) {
    struct s v = {{1, 2, 3, -4, 5, 6, 7}};
    return check(v, 7, 0.25);
}
