struct s { signed char a[3]; };

int differs(struct s v, int after, double last) {
    return v.a[0] != 1 || v.a[1] != -2 || v.a[2] != 3 || after != 7 || last != 0.25;
}

struct s make(int seven) {
    struct s v = {{1, -2, 3}};
    struct s none = {0};
    return seven == 7 ? v : none;
}
