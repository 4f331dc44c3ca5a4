/** What the theme uses of the highlighter that mdBook loads. */
declare const hljs: {
    QUOTE_STRING_MODE: object;
    HASH_COMMENT_MODE: object;
    registerLanguage(name: string, definition: () => { contains: object[] }): void;
    highlightBlock(block: Element): void;
};
