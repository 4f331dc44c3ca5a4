//~ why: `()` means the same as `(void)`
//~ needs: empty-parameter-list
//~ exit: 11
//~ if-rejected: the parser insists on `void` between the parentheses
//~ read: Parsing
int main() {
    return 11;
}
