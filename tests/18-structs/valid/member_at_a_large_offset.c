//~ why: a member may be further into its structure than an instruction's offset can say
//~ exit: 45
//~ if-wrong: a large offset is put into a load or a store: work out the address in a register first
//~ read: Members
struct wide {
    char first[2049];
    char near;
    char second[70000];
    int far;
};

struct wide shared;

int main(void) {
    struct wide *pointer = &shared;
    pointer->near = 5;
    pointer->far = 40;
    return shared.near + shared.far;
}
