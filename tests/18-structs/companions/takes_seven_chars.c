struct s { signed char a[7]; };

int differs(struct s v, int after, double last) {
    return v.a[0] != 1 || v.a[3] != -4 || v.a[4] != 5 || v.a[6] != 7 || after != 7 || last != 0.25;
}

struct s make(int seven) {
    struct s v = {{1, 2, 3, -4, 5, 6, 7}};
    struct s none = {0};
    return seven == 7 ? v : none;
}
