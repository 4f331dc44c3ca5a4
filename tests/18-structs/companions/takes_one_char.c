struct s { signed char a; };

int differs(struct s v, int after, double last) {
    return v.a != -5 || after != 7 || last != 0.25;
}

struct s make(int seven) {
    struct s v = {-5};
    struct s none = {0};
    return seven == 7 ? v : none;
}
