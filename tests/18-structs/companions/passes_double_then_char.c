struct s { double a; signed char b; };
struct s make(int seven);
int check(struct s v, int after, double last);

int result_differs(void) {
    struct s v = make(7);
    return v.a != 1.5 || v.b != -2;
}

int main(void) {
    struct s v = {1.5, -2};
    return check(v, 7, 0.25);
}
