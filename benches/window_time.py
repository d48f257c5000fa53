"""Prints, as a Markdown table, the processor time that the game takes in a real window.

Usage: window_time.py MODEX. The time is that of all the game's threads, without the X server's.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LEVEL = "1-landing"
TICKS = 600
COLUMNS = [(backend, strategy) for backend in ("minifb", "pixels") for strategy in ("direct", "scroll")]


def start_of_replay() -> str:
    """The first TICKS ticks of the script that completes the level."""
    lines = []
    ticks_left = TICKS
    for line in (ROOT / f"demos/replays/{LEVEL}.txt").read_text().splitlines():
        if line.startswith("wait"):
            ticks = min(int(line.split()[1]), ticks_left)
            ticks_left -= ticks
            line = f"wait {ticks}"
        lines.append(line)
        if ticks_left == 0:
            break
    return "\n".join(lines)


def childrens_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def milliseconds_a_tick(modex: str, script: Path, backend: str, strategy: str) -> float:
    before = childrens_seconds()
    command = [modex, "play", str(ROOT / f"assets/levels/{LEVEL}.tmx"), "--size", "1920x1080"]
    command += ["--backend", backend, "--strategy", strategy, "--script", str(script)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return 1000 * (childrens_seconds() - before) / TICKS


def main(modex: str) -> None:
    plays = {
        "Running": start_of_replay(),
        "Standing": f"wait {TICKS}",
        "Paused": f"tap Esc\nwait {TICKS - 2}",
    }
    headings = [f"`{backend}`, `{strategy}`" for backend, strategy in COLUMNS]
    print(f"| ms a tick | {' | '.join(headings)} |")
    print("|---|" + "--:|" * len(COLUMNS))
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder) / "script.txt"
        for name, text in plays.items():
            script.write_text(text)
            times = [milliseconds_a_tick(modex, script, *column) for column in COLUMNS]
            print(f"| {name} | {' | '.join(f'{time:.1f}' for time in times)} |")


if __name__ == "__main__":
    main(sys.argv[1])
