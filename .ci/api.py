#!/usr/bin/env python3
"""Lists the public API from rustdoc's pages: api.py RELEASED_LISTING target/doc/modex

Each line of the released listing stays as it is, and what is new goes on lines of its own. So the
listing only ever gains lines. A released line that no longer holds is an error.
"""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# The lines of each item, by its path.
Listing = dict[str, list[str]]

HEADER = r'<h([34]) class="code-header">(.*?)</h\1>'
NOT_PROMISED = {"StructuralPartialEq", "Args", "FromArgMatches", "ValueEnum"}
TRAIT_LIST = re.compile(r"impl (\w+(?:, \w+)*)")
DECLARATION = re.compile(r"(.*?\b(?:trait|enum|struct) [^{]*)\{ (.*) \}")
PRIVATE_FIELDS = "/* private fields */"


def plain(markup: str) -> str:
    markup = re.sub(r"<summary.*?</summary>|// [A-Z]\w+ methods?", "", markup, flags=re.DOTALL)
    text = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div")))
    return " ".join(text.replace("]pub", "] pub").split())


def headers(markup: str, levels: str) -> list[str]:
    found = re.findall(HEADER, markup, re.DOTALL)
    return [plain(text) for level, text in found if level in levels]


def lines_of(page: str) -> Iterator[str]:
    page = page.partition('<h2 id="blanket-implementations"')[0]
    own, _, automatic = page.partition('<h2 id="synthetic-implementations"')
    inherent, _, traits = own.partition('<h2 id="trait-implementations"')
    declaration = re.search(r'<pre class="rust item-decl">(.*?)</pre>', own, re.DOTALL)
    if declaration:
        yield plain(declaration[1])
    if '<h2 id="aliased-type"' in own:
        return
    yield from (text for text in headers(inherent, "34") if re.match("pub |impl<", text))

    # Send and Sync follow from private fields, so a change could silently take them away.
    markers = [text for text in headers(automatic, "3") if re.search(" (Send|Sync) for", text)]
    names = set()
    for text in headers(traits, "3") + markers:
        if simple := re.fullmatch(r"impl (\w+) for \w+", text):
            names.add(simple[1])
        else:
            yield text
    if names - NOT_PROMISED:
        yield "impl " + ", ".join(sorted(names - NOT_PROMISED))


def read_pages(root: Path) -> Listing:
    listing = {}
    for path in sorted(root.rglob("*.*.html")):
        if lines := list(lines_of(path.read_text(encoding="utf-8"))):
            modules = path.relative_to(root).parent.parts
            listing["::".join(["modex", *modules, path.stem.split(".")[1]])] = lines
    prelude = (root / "prelude/index.html").read_text(encoding="utf-8")
    uses = re.findall(r"<code>(pub use .*?)</code>", prelude)
    listing["modex::prelude"] = [plain(use) for use in uses]
    return listing


def read_listing(path: Path) -> Listing:
    listing: Listing = {}
    lines: list[str] = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith(" "):
            lines.append(line.strip())
        else:
            lines = listing.setdefault(line, [])
    return listing


def members(body: str) -> list[str]:
    """Splits the body of a declaration into its methods, variants or fields."""
    if body.startswith("fn "):
        return re.split(r" (?=fn )", body)
    found = []
    depth = 0
    start = 0
    for place, letter in enumerate(body):
        depth += (letter in "({<") - (letter in ")}>")
        if letter == "," and depth == 0:
            found.append(body[start : place + 1].strip())
            start = place + 1
    rest = body[start:].strip()
    return [*found, rest] if rest else found


def split(line: str) -> tuple[str, list[str]]:
    """A line that can grow is a heading and parts. Any other is all heading."""
    if traits := TRAIT_LIST.fullmatch(line):
        return "impl", traits[1].split(", ")
    if declaration := DECLARATION.fullmatch(line):
        return declaration[1], members(declaration[2])
    return line, []


def can_gain(heading: str, old_parts: list[str], part: str) -> bool:
    """Whether every program that used the old parts still builds with this one too."""
    if heading == "impl" or "#[non_exhaustive]" in heading or PRIVATE_FIELDS in old_parts:
        return True
    return part.endswith("{ ... }")


def grow(released: list[str], current: list[str]) -> tuple[list[str], list[str]]:
    """Gives an item's released lines with the new ones among them, and the lines that are broken."""
    promised: dict[str, list[str]] = {}
    for heading, parts in map(split, released):
        promised.setdefault(heading, []).extend(parts)
    offered = dict(map(split, current))

    broken = []
    for line in released:
        heading, parts = split(line)
        if heading not in offered or not set(parts) <= set(offered[heading]):
            broken.append(line)

    grown = list(released)
    place = 0
    for line in current:
        heading, parts = split(line)
        if heading in promised:
            place = 1 + max(at for at, own in enumerate(grown) if split(own)[0] == heading)
            new = [part for part in parts if part not in promised[heading]]
            if not new:
                continue
            if not all(can_gain(heading, promised[heading], part) for part in new):
                broken.append(line)
            line = (
                f"impl {', '.join(new)}" if heading == "impl" else f"{heading}{{ {' '.join(new)} }}"
            )
        grown.insert(place, line)
        place += 1
    return grown, broken


def main() -> int:
    released = read_listing(Path(sys.argv[1]))
    current = read_pages(Path(sys.argv[2]))
    status = 0
    for item in current | released:
        grown, broken = grow(released.get(item, []), current.get(item, []))
        print(item, *grown, sep="\n    ")
        for line in broken:
            print(f"The released API is broken at {item}: {line}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
