//~ why: a `//` comment may hold nothing
//~ exit: 21
//~ if-rejected: a `//` comment needs a character after it, or swallows the next line
//~ needs: comments
//~ read: Comments
int main(void) { //
    return 21;
}
