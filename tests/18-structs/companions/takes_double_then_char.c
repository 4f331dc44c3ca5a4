struct s { double a; signed char b; };

int differs(struct s v, int after, double last) {
    return v.a != 1.5 || v.b != -2 || after != 7 || last != 0.25;
}

struct s make(int seven) {
    struct s v = {1.5, -2};
    struct s none = {0};
    return seven == 7 ? v : none;
}
