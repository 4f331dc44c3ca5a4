struct s { long a[2]; };

int differs(struct s v, int after, double last) {
    return v.a[0] != -1 || v.a[1] != 2 || after != 7 || last != 0.25;
}
