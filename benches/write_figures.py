"""Writes the results of figures.sh into docs/performance.md and the README.

Usage: write_figures.py FOLDER. It replaces what lies between `<!-- figures: NAME -->` and `<!-- end -->`.
"""

import json
import re
import sys
import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGES = ["docs/performance.md", "README.md"]
BLOCK = re.compile(r"(<!-- figures: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
LINE_LENGTH = 125
CLASSIC_STRATEGIES = ["redraw", "page-swap", "adaptive", "drift"]


@dataclass
class Row:
    """The keys of `modex bench --json` that the pages use."""

    scene: str
    strategy: str
    kernels: str
    threads: int
    kept: bool
    median_us: float
    mean_us: float
    p99_us: float
    floor_us: float
    fills: float
    memory_bytes: int | None
    modelled_isa_us: int | None

    def all_in_fills(self) -> list[str]:
        return [f"{time / self.floor_us:.2f}" for time in (self.median_us, self.mean_us, self.p99_us)]


class Run:
    """One saved run. A ratio is only ever taken between rows of one run."""

    def __init__(self, path: Path) -> None:
        report = json.loads(path.read_text())
        self.machine = report["machine"]
        self.rows = [Row(*(row[field.name] for field in fields(Row))) for row in report["rows"]]

    def scenes(self, pattern: str = "") -> list[str]:
        return list(dict.fromkeys(row.scene for row in self.rows if re.search(pattern, row.scene)))

    def find(self, scene: str, strategies: Sequence[str], on_one_thread: bool = True) -> Row | None:
        for row in self.rows:
            if row.scene == scene and row.strategy in strategies and (row.threads == 1) == on_one_thread:
                return row
        return None

    def row(self, scene: str, *strategies: str) -> Row:
        found = self.find(scene, strategies)
        if found is None:
            sys.exit(f"error: no row of {' or '.join(strategies)} in {scene}")
        return found

    def best_peer(self, scene: str, kept: bool) -> Row | None:
        peers = [row for row in self.rows if row.scene == scene and row.kernels == "peer" and row.kept == kept]
        return min(peers, key=lambda row: row.median_us, default=None)

    def lead(self, ours: Row, over_kept: bool) -> float | None:
        peer = self.best_peer(ours.scene, over_kept)
        return None if peer is None else peer.median_us / ours.median_us


def table(headings: str, rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {headings} |", "|---|" + "--:|" * headings.count("|")]
    lines += [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join(lines)


def cell(value: float | None, decimals: int) -> str:
    return "" if value is None else f"{value:.{decimals}f}"


def peer_cell(peer: Row | None) -> str:
    return "" if peer is None else f"{peer.strategy} {peer.fills:.2f}"


def scenes_with_targets(peers: Run, variants: Run) -> list[tuple[Run, str]]:
    """The peers cannot draw `sharp` below zoom 1, so those scenes come from another run."""
    shared = [(peers, scene) for scene in peers.scenes()]
    return shared + [(variants, scene) for scene in variants.scenes("^sharp")]


def whole_table(peers: Run, variants: Run, avx2: Run) -> str:
    rows = []
    for run, scene in scenes_with_targets(peers, variants):
        ours = run.row(scene, "page-swap", "direct")
        threaded = run.find(scene, ["direct"], on_one_thread=False)
        row = [f"`{scene}`", cell(ours.median_us, 0), *ours.all_in_fills()]
        row.append(cell(avx2.row(scene, ours.strategy).fills, 2))
        row.append(cell(None if threaded is None else threaded.fills, 2))
        row += [peer_cell(run.best_peer(scene, kept=False)), cell(run.lead(ours, over_kept=False), 1)]
        rows.append(row)
    return table("Scene | µs | Median | Mean | p99 | AVX2 | All cores | Best peer | Times as fast", rows)


def kept_table(peers: Run, variants: Run, avx2: Run) -> str:
    rows = []
    for run, scene in scenes_with_targets(peers, variants):
        ours = run.find(scene, ["scroll"])
        if ours is None:
            continue
        row = [f"`{scene}`", cell(ours.median_us, 0), *ours.all_in_fills()]
        row += [cell(avx2.row(scene, "scroll").fills, 2), peer_cell(run.best_peer(scene, kept=True))]
        row += [cell(run.lead(ours, over_kept), 1) for over_kept in (True, False)]
        rows.append(row)
    headings = "Scene | µs | Median | Mean | p99 | AVX2 | Best keeping peer | Times as fast | Against whole peers"
    return table(headings, rows)


def against_direct_table(run: Run, pattern: str) -> str:
    rows = []
    for scene in run.scenes(pattern):
        direct = run.row(scene, "direct")
        scroll = run.row(scene, "scroll")
        share = f"{scroll.median_us / direct.median_us:.0%}"
        rows.append([f"`{scene}`", cell(direct.fills, 2), *scroll.all_in_fills(), share])
    return table("Scene | `direct`, whole | `scroll`, kept | Mean | p99 | Share of `direct`", rows)


def sizes_table(variants: Run) -> str:
    rows = []
    for scene in variants.scenes("cells$"):
        row = [f"`{scene}`"]
        for strategy in ("direct", "scroll"):
            ours = variants.row(scene, strategy)
            row += [cell(ours.fills, 2), cell((ours.memory_bytes or 0) / 1e6, 1)]
        rows.append(row)
    return table("Scene | `direct`, whole | MB | `scroll`, kept | MB, with its frame", rows)


def modelled_table(variants: Run) -> str:
    rows = []
    for scene in variants.scenes("^classic-(0|8|slow|fast|jumping)"):
        times = [variants.row(scene, strategy).modelled_isa_us or 0 for strategy in CLASSIC_STRATEGIES]
        rows.append([f"`{scene}`", *(cell(time / 1000, 1) for time in times)])
    return table("Scene | " + " | ".join(f"`{name}`" for name in CLASSIC_STRATEGIES), rows)


def headline(peers: Run) -> str:
    def leads(strategy: str, over_kept: bool) -> str:
        ours = [peers.row(scene, strategy) for scene in peers.scenes("^(modern|sharp)")]
        ratios = [lead for row in ours if (lead := peers.lead(row, over_kept)) is not None]
        return f"{min(ratios):.1f} to {max(ratios):.1f}"

    text = (
        f"On one thread, whole modern frames are {leads('direct', False)} times as fast as the best of "
        f"SDL2, pixman and tiny-skia. Kept frames, which draw only what changed, are {leads('scroll', False)} "
        f"times as fast as that, and {leads('scroll', True)} times as fast as the best peer that keeps its "
        f"frame too. At 1920x1080 and zoom 3, a whole frame takes {peers.row('modern-3', 'direct').median_us:.0f} "
        f"µs and a kept one {peers.row('modern-3', 'scroll').median_us:.0f} µs, on {peers.machine['cpu']}."
    )
    return textwrap.fill(text, LINE_LENGTH, break_on_hyphens=False)


def machine(peers: Run) -> str:
    fill = peers.row("modern-1", "direct").floor_us
    described = peers.machine
    return (
        f"Measured on {described['cpu']}, with {described['cores']} cores and `{described['kernels']}` "
        f"kernels. A fill of 1920x1080 took {fill:.0f} µs."
    )


def main(folder: Path) -> None:
    peers, variants, game, avx2 = (Run(folder / f"{name}.json") for name in ("peers", "variants", "game", "avx2"))
    blocks = {
        "machine": machine(peers),
        "headline": headline(peers),
        "whole": whole_table(peers, variants, avx2),
        "kept": kept_table(peers, variants, avx2),
        "losing": against_direct_table(variants, "^modern-1.37-"),
        "game": against_direct_table(game, r"^game-\d"),
        "sizes": sizes_table(variants),
        "modelled": modelled_table(variants),
        "window": (folder / "window.md").read_text().rstrip(),
        "growth": (folder / "growth.md").read_text().rstrip(),
    }
    for name in ("presenters", "editing", "loading"):
        blocks[name] = f"```text\n{(folder / f'{name}.txt').read_text().rstrip()}\n```"
    for page in PAGES:
        path = ROOT / page
        text = path.read_text(encoding="utf-8")
        text = BLOCK.sub(lambda found: f"{found[1]}{blocks[found[2]]}\n\n{found[3]}", text)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
