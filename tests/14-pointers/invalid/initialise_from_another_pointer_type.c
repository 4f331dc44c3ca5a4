//~ why: `long *` does not convert to `int *`
//~ rejected: validate
//~ twin: pointer_assigned_its_own_type
//~ if-wrong: one pointer type is converted to another without a cast, at least in an initialiser
//~ shown: first
//~ read: Pointer conversions
int main(void) {
    int a = 7;
    unsigned b = 0;
    long c = 0;
    int *p = &c;
    p = &a;
    return *p + b + c;
}
