// mdBook's highlighter knows only Intel syntax, so teach it AT&T's.
hljs.registerLanguage("asm", () => ({
    contains: [
        hljs.QUOTE_STRING_MODE,
        hljs.HASH_COMMENT_MODE,
        { className: "title", begin: /^[\w.$]+:/ },
        { className: "meta", begin: /^\s*\.\w+/ },
        { className: "keyword", begin: /^\s*[a-z]\w*/ },
        { className: "built_in", begin: /%\w+/ },
        { className: "number", begin: /\$-?\w+/ },
    ],
}));
// Its shell takes a line of output that starts with `#` for a command.
hljs.registerLanguage("console", () => ({
    contains: [{ className: "strong", begin: /^\$ .*/ }],
}));
document
    .querySelectorAll("code.language-asm, code.language-console")
    .forEach((block) => {
        // Drop the markup of mdBook's own attempt.
        block.replaceChildren(block.textContent);
        hljs.highlightBlock(block);
    });
