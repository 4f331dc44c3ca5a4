//~ why: a tag or a member may have any name, whatever it means in the compiler's own language
//~ exit: 44
//~ if-rejected: the table of tags or of members starts with entries of its own, as JavaScript's `{}` does; use a `Map`
//~ if-wrong: members are kept beside the structure's own facts, so one called `size` replaces its size
//~ read: Declaring structures
struct constructor {
    int toString;
    char valueOf;
    int size;
    int alignment;
    int members;
};

int main(void) {
    struct constructor made = {1, 2, 3, 4, 14};
    struct constructor *p = &made;
    return made.toString + p->valueOf + made.size + p->alignment + p->members + sizeof made;
}
