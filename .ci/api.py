#!/usr/bin/env python3
"""Lists the public API, an item a line, from rustdoc's pages: api.py target/doc/modex"""

import html
import re
import sys
from pathlib import Path

# Traits that the compiler derives from private fields, and that a change could silently take away.
PROMISED = re.compile(r"impl(<.*>)? !?(Send|Sync) for")
HEADER = r'<h([34]) class="code-header">(.*?)</h\1>'


def plain(markup):
    markup = re.sub(r"<summary.*?</summary>|<a href=\"#\" class=\"tooltip\".*?</a>", "", markup, flags=re.S)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div"))).split())


def items(page):
    own, _, automatic = page.partition('<h2 id="synthetic-implementations"')
    own = own.partition('<h2 id="blanket-implementations"')[0]
    inherent, _, traits = own.partition('<h2 id="trait-implementations"')
    yield from map(plain, re.findall(r'<pre class="rust item-decl">(.*?)</pre>', own, re.S)[:1])
    if '<h2 id="aliased-type"' in own:
        return
    yield from (plain(text) for _, text in re.findall(HEADER, inherent, re.S) if not plain(text).startswith("fn "))
    yield from (plain(text) for level, text in re.findall(HEADER, traits, re.S) if level == "3")
    automatic = automatic.partition('<h2 id="blanket-implementations"')[0]
    yield from filter(PROMISED.match, (plain(text) for _, text in re.findall(HEADER, automatic, re.S)))


root = Path(sys.argv[1])
for path in sorted(root.rglob("*.*.html")):
    lines = list(items(path.read_text(encoding="utf-8")))
    if lines:
        print("::".join(["modex", *path.relative_to(root).parent.parts, path.stem.split(".")[1]]))
        print(*("    " + line for line in lines), sep="\n")
for name in re.findall(r"<code>(pub use .*?)</code>", (root / "prelude/index.html").read_text(encoding="utf-8")):
    print("modex::prelude", plain(name))
