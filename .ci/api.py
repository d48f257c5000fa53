#!/usr/bin/env python3
"""Lists the public API from rustdoc's pages: api.py target/doc/modex"""

import html
import re
import sys
from pathlib import Path

HEADER = r'<h([34]) class="code-header">(.*?)</h\1>'
NOT_PROMISED = {"StructuralPartialEq", "Args", "FromArgMatches", "ValueEnum"}


def plain(markup):
    markup = re.sub(r"<summary.*?</summary>|// [A-Z]\w+ methods?", "", markup, flags=re.S)
    text = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div")))
    return " ".join(text.replace("]pub", "] pub").split())


def headers(markup, levels):
    return [plain(text) for level, text in re.findall(HEADER, markup, re.S) if level in levels]


def items(page):
    page = page.partition('<h2 id="blanket-implementations"')[0]
    own, _, automatic = page.partition('<h2 id="synthetic-implementations"')
    inherent, _, traits = own.partition('<h2 id="trait-implementations"')
    yield from map(plain, re.findall(r'<pre class="rust item-decl">(.*?)</pre>', own, re.S)[:1])
    if '<h2 id="aliased-type"' in own:
        return
    yield from (text for text in headers(inherent, "34") if re.match("pub |impl<", text))
    # Send and Sync follow from private fields, so a change could silently take them away.
    implemented = headers(traits, "3") + [text for text in headers(automatic, "3") if re.search(" (Send|Sync) for", text)]
    simple = [re.fullmatch(r"impl (\w+) for \w+", text) for text in implemented]
    yield from (text for text, match in zip(implemented, simple) if not match)
    names = sorted({match[1] for match in simple if match} - NOT_PROMISED)
    if names:
        yield "impl " + ", ".join(names)


root = Path(sys.argv[1])
for path in sorted(root.rglob("*.*.html")):
    lines = list(items(path.read_text(encoding="utf-8")))
    if lines:
        print("::".join(["modex", *path.relative_to(root).parent.parts, path.stem.split(".")[1]]))
        print(*("    " + line for line in lines), sep="\n")
print("modex::prelude")
for name in re.findall(r"<code>(pub use .*?)</code>", (root / "prelude/index.html").read_text(encoding="utf-8")):
    print("    " + plain(name))
