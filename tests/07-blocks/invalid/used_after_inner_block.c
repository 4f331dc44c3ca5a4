//~ why: a name ends with its own block, not with the outermost one
//~ rejected: validate
//~ twin: assignment_reaches_outer
//~ if-wrong: a block inside another shares its scope
//~ read: Scopes
int main(void) {
    {
        {
            int a = 1;
        }
        return a;
    }
}
