struct s { signed char a[3]; };
struct s make(int seven);
int check(struct s v, int after, double last);

int result_differs(void) {
    struct s v = make(7);
    return v.a[0] != 1 || v.a[1] != -2 || v.a[2] != 3;
}

int main(void) {
    struct s v = {{1, -2, 3}};
    return check(v, 7, 0.25);
}
