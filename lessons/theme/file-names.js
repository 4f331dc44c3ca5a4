// Commands name the files that `<!-- save NAME -->` makes, so show each name over its block.
for (const block of document.querySelectorAll("pre")) {
    let before = block.previousSibling;
    while (before instanceof Text) before = before.previousSibling;
    const saved = before instanceof Comment && before.data.match(/^ save (\S+)/);
    if (saved) block.dataset.fileName = saved[1];
}
