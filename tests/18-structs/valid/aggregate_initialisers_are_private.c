//~ why: if an initialiser is copied from read-only data, its label stays in its file
//~ exit: 29
//~ exports: main, last
//~ read: Initialising and copying
struct row {
    int cells[9];
    char mark;
};

int last(struct row *row) {
    return row->cells[8] + row->mark;
}

int main(void) {
    struct row row = {{2, 3, 5, 7, 11, 13, 17, 19, 23}, 6};
    return last(&row);
}
