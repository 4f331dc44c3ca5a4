//~ why: a comment may hold any text
//~ exit: 20
//~ if-rejected: the lexer confuses bytes with characters, or checks the characters in a comment
//~ needs: comments
//~ read: Comments
// Grüße, 世界
int main(void) {
    return /* ≠ 2 */ 20;
}
