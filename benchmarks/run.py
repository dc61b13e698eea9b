"""Times Sampler beside its peers and prints the ratios as Markdown. See docs/speed.md."""

import argparse
import atexit
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from tools import HERE, TARGET, build, goal, heading, java, jmh, logged, peers, ratio, row, run, seconds

PAGES = ["binomial-ordering", "chord-envelopes"]
# Model, generator, trials in a JMH run, trials in a Maven run, and the ratios wanted of the API and of the plugin.
MODELS = [
    ("step-prior", "r", 10**6, 10**8, 100, 100),
    ("step-prior", "fast", 10**7, 2 * 10**8, 4, 4),
    ("rare-event", "fast", 10**7, 4 * 10**8, 2, 2),
    ("abc-normal", "fast", 10**6, 3 * 10**7, 2, 2),
    ("accept-reject-beta", "fast", 10**6, 2 * 10**8, 2, 2),
    ("ars-normal", "fast", 10**7, 2 * 10**8, 3, 2),
    ("ars-beta", "fast", 10**7, 2 * 10**8, 3, 2),
    ("beta-binomial", "fast", 10**6, 3 * 10**7, None, None),
    ("gamma-poisson", "fast", 10**6, 2 * 10**7, None, None),
    ("abc-median", "fast", 10**5, 3 * 10**6, None, None),
    ("abc-regression", "fast", 10**5, 2 * 10**6, None, None),
    ("birthdays", "fast", 10**5, 5 * 10**6, None, None),
    ("cards", "fast", 10**6, 3 * 10**7, None, None),
    ("random-walk", "fast", 10**5, 4 * 10**6, None, None),
    ("accept-reject-wave", "fast", 10**6, 3 * 10**7, None, None),
    ("accept-reject-cauchy", "fast", 10**6, 5 * 10**7, None, None),
]


@cache
def starter() -> Path:
    """What `init` writes, less its example."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    run(*goal("init"), cwd=folder)
    shutil.rmtree(folder / "experiments")
    return folder


@contextmanager
def course(initialised: bool = True, **files: str) -> Iterator[Path]:
    """A new folder with these experiments, and so with nothing cached."""
    with tempfile.TemporaryDirectory() as folder:
        if initialised:
            shutil.copytree(starter(), folder, dirs_exist_ok=True)
        (Path(folder) / "experiments").mkdir()
        for name, text in files.items():
            (Path(folder) / "experiments" / f"{name}.properties").write_text(text)
        yield Path(folder)


@contextmanager
def source_pages(initialised: bool = True) -> Iterator[Path]:
    with course(initialised) as folder:
        for page in PAGES:
            for file in (HERE.parent / "examples").glob(f"{page}.*"):
                # Links to the other lessons would be broken here.
                text = re.sub(r"\[([^]]*)\]\([\w-]+\.md[^)]*\)", r"\1", file.read_text())
                (folder / "experiments" / file.name).write_text(text)
        yield folder


def model(name: str, generator: str, trials: int) -> str:
    return f"generator = {generator}\nseed = 1\nlet.n = {trials}\n" + (HERE / f"models/{name}.properties").read_text()


def verify(text: str, threads: int = 1, runs: int = 2, **options) -> float:
    with course(timed=text) as folder:
        return min(seconds(*goal("verify", threads=threads), cwd=folder, **options) for _ in range(runs))


@cache
def start_up() -> float:
    """Maven and the plugin, with next to nothing to draw."""
    return verify(model("step-prior", "fast", 100), runs=3)


@cache
def rmarkdown(*pages: str) -> float:
    """The median time of one R process that renders these pages."""
    with tempfile.TemporaryDirectory() as folder:
        for page in pages:
            shutil.copy(HERE / f"peers/{page}.Rmd", folder)
        script = "for (page in list.files(pattern = 'Rmd$')) rmarkdown::render(page, quiet = TRUE)"
        return statistics.median(seconds("Rscript", "-e", script, cwd=Path(folder)) for _ in range(3))


def models() -> None:
    run("cc", "-O2", "-o", TARGET / "unuran", "peers/unuran.c", "-lunuran", "-lm")
    others = peers(["Rscript", "peers/models.R"], [sys.executable, "peers/models.py"], [TARGET / "unuran"])
    heading("Models, in ns a trial", "Model", "Generator", "Fastest peer", "Peer", "API", "Ratio", "Plugin", "Ratio", "Target", "API, 1,000 trials")
    for name, generator, trials, plugin_trials, api_target, plugin_target in MODELS:
        peer = "R loop" if generator == "r" else min(others[name], key=others[name].get)
        theirs = others[name][peer]
        small, large = jmh("Models", model=name, generator=generator, count=f"1000,{trials}")
        api = large["best"] / trials
        whole = verify(model(name, generator, plugin_trials), )
        plugin = (whole - start_up()) * 1e9 / plugin_trials
        targets = ", ".join(f"{target}×" for target in dict.fromkeys([api_target, plugin_target]) if target)
        row(name, generator, peer, theirs, api, ratio(theirs, api, api_target), plugin, ratio(theirs, plugin, plugin_target), targets, small["best"] / 1000)
    ((peer, theirs),) = others["ars-one-draw"].items()
    api = jmh("OneDraw")[0]["best"]
    row("ars-one-draw", "fast", peer, theirs, api, ratio(theirs, api, 2), "", "", "2×", "")


def vectors() -> None:
    theirs = peers(["Rscript", "peers/vectors.R"])
    # One JVM for all lines, as in a course, so that no loop is compiled for one function alone.
    lines = ",".join(map(str, range(len(theirs))))
    ours = jmh("Vectors", "-bm", "ss", "-f", "0", "-wi", "0", "-i", "3", line=lines)
    heading("Vectors of 1e7 on R's stream, in ns an element", "Expression", "R", "Sampler", "Ratio")
    for (line, times), result in zip(theirs.items(), ours, strict=True):
        row(f"`{line}`", times["R"], result["best"] / 1e7, ratio(times["R"], result["best"] / 1e7, 1))


def draws() -> None:
    results = jmh("Draws")
    heading("Single draws, in ns", "Family", "Commons RNG", "Sampler", "Ratio")
    for theirs, ours in zip(results, results[len(results) // 2 :]):
        row(ours["params"]["family"], theirs["best"], ours["best"], ratio(theirs["best"], ours["best"]))


def pages() -> None:
    theirs = rmarkdown(*PAGES)
    heading("Both source pages, in seconds", "Folder", "rmarkdown", "Sampler", "Ratio", "Target")
    for initialised in (True, False):
        times = []
        for _ in range(5):
            with source_pages(initialised) as folder:
                times.append(seconds(*goal("report"), cwd=folder))
        ours = statistics.median(times)
        row("made by `init`" if initialised else "no POM or `jvm.config`", theirs, ours, ratio(theirs, ours, 2), "2×")
    row("made by `init`; `verify` of 100 trials", "", start_up(), "", "")


def reload(file: Path, page: str, events) -> float:
    """From saving a change to having fetched the new page and its figures."""
    mark = f"Edit{time.perf_counter_ns()}"
    edited = re.sub(r"(?m)^title = .*", f"title = {mark}", file.read_text())
    start = time.perf_counter()
    file.write_text(edited)
    html = ""
    while mark not in html:
        if events.readline().startswith(b"data:"):
            html = urllib.request.urlopen(page).read().decode()
    for figure in re.findall(r'<img[^>]* src="([^"]+)"', html):
        urllib.request.urlopen(page + figure).read()
    return time.perf_counter() - start


def preview() -> None:
    heading("From a save to the new page, in seconds", "Page", "rmarkdown", "First save", "Median of 9", "Ratio", "Target")
    for page in PAGES:
        theirs = rmarkdown(page)
        times = []
        with source_pages() as folder, logged(goal("preview", port=0), r"Serving (\S+)", folder) as addresses:
            address = next(addresses)
            with urllib.request.urlopen(address + ".sampler/events", timeout=30) as events:
                for _ in range(9):
                    time.sleep(0.5)
                    times.append(reload(folder / f"experiments/{page}.properties", f"{address}{page}/", events))
        row(page, theirs, times[0], statistics.median(times), ratio(theirs, statistics.median(times), 10), "10×")


def cores() -> None:
    heading("Two threads against one, in ns a trial", "Model", "One", "Two", "Ratio", "Target")
    for name, generator, trials, _, target, _ in MODELS:
        if generator == "fast" and target:
            one, two = (each["best"] / (5 * trials) for each in jmh("Models", model=name, count=5 * trials, threads="1,2"))
            row(name, one, two, ratio(one, two, 1.8), "1.8×")
    trials = 10**9
    one, two = ((verify(model("rare-event", "fast", trials), threads, 1) - start_up()) * 1e9 / trials for threads in (1, 2))
    row("rare-event, by the plugin", one, two, ratio(one, two, 1.8), "1.8×")


def seeds() -> None:
    theirs = peers(["Rscript", "peers/seeds.R"])
    heading("find-seed on one thread, in µs a seed", "Experiment", "R", "Sampler", "Ratio", "Target")
    for name, times in theirs.items():
        search = goal("find-seed", threads=1, to=2 * 10**9)
        with course(lost=(HERE / f"seeds/{name}.properties").read_text()) as folder:
            # No seed fits, so the search is timed between its reports of progress, and then stopped.
            with logged(search, r"Tried (\d+) seeds", folder) as counts:
                (first, start), _, (last, end) = ((int(next(counts)), time.perf_counter()) for _ in range(3))
        r, ours = times["R loop"] / 1e3, (end - start) * 1e6 / (last - first)
        row(name, r, ours, ratio(r, ours, 2), "2×")


def size() -> None:
    heading("Large runs, whole Maven process", "Run", "Seconds", "Largest SVG, kB")
    small_heap = {**os.environ, "MAVEN_OPTS": os.environ.get("MAVEN_OPTS", "") + " -Xmx256m"}
    row("verify, 1e9 proposals of rare-event in a 256 MB heap", verify(model("rare-event", "fast", 10**9), 2, 1, env=small_heap), "")
    for exponent in (5, 6, 7, 8):
        with course(large=model("ars-normal", "fast", 10**exponent)) as folder:
            taken = seconds(*goal("report"), cwd=folder)
            largest = max(svg.stat().st_size for svg in folder.glob("site/large/*.svg"))
        row(f"report, 1e{exponent} draws of ars-normal", taken, largest // 1000)


def fit() -> None:
    sys.stdout.flush()
    subprocess.run(java("org.sampler.benchmarks.LongFit"), cwd=HERE, check=True)


def main() -> None:
    timings = [models, vectors, draws, pages, preview, cores, seeds, size]
    parts = {part.__name__: part for part in [*timings, fit]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; by default all but fit")
    parser.add_argument("--no-build", action="store_true", help="time what the last run built")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    if not arguments.no_build:
        build()
    for part in [parts[name] for name in arguments.parts] or timings:
        part()


if __name__ == "__main__":
    main()
