"""Runs Maven, JMH and the peers, and prints tables of their times."""

import json
import os
import re
import subprocess
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
TARGET = HERE / "target"
VERSION = ElementTree.parse(HERE / "pom.xml").findtext("{*}parent/{*}version")


def run(*command: object, cwd: Path = HERE, status: int = 0, env: dict[str, str] | None = None) -> str:
    """What a command prints. Any other exit status than the expected one ends the benchmark."""
    done = subprocess.run([str(word) for word in command], cwd=cwd, env=env, capture_output=True, text=True)
    if done.returncode != status:
        raise SystemExit(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def seconds(*command: object, **options) -> float:
    start = time.perf_counter()
    run(*command, **options)
    return time.perf_counter() - start


@contextmanager
def logged(command: list[str], pattern: str, cwd: Path) -> Iterator[Iterator[str]]:
    """The pattern's group in each line of a running command that has it. Leaving the block stops the command."""
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        try:
            yield (found[1] for line in process.stdout if (found := re.search(pattern, line)))
        finally:
            process.terminate()
            process.communicate()


def build() -> None:
    run("mvn", "-B", "-q", "install", "-DskipTests", "-Dsampler.skip", cwd=HERE.parent)
    run("mvn", "-B", "-q", "compile", "-DskipTests")


def goal(name: str, **properties: object) -> list[str]:
    """The command of a goal."""
    options = [f"-Dsampler.{key}={value}" for key, value in properties.items()]
    return ["mvn", "-B", "-o", f"org.sampler:sampler-maven-plugin:{VERSION}:{name}", *options]


def java(main: str) -> list[str]:
    libraries = (TARGET / "classpath.txt").read_text().strip()
    return ["java", "-cp", f"{TARGET / 'classes'}{os.pathsep}{libraries}", main]


def jmh(benchmark: str, *options: str, **parameters: object) -> list[dict]:
    """JMH's results, each with its quickest iteration in nanoseconds as `best`, since the peers report their best."""
    settings = [f"-p{key}={value}" for key, value in parameters.items()]
    timing = options or ("-bm", "avgt", "-f", "1", "-wi", "2", "-w", "500ms", "-i", "3", "-r", "400ms")
    output = TARGET / "jmh.json"
    run(*java("org.openjdk.jmh.Main"), benchmark, *timing, *settings, "-tu", "ns", "-foe", "true", "-rf", "json", "-rff", output)
    return [{**each, "best": min(each["primaryMetric"]["rawData"][0])} for each in json.loads(output.read_text())]


def peers(*commands: Iterable[object]) -> dict[str, dict[str, float]]:
    """Nanoseconds by workload and peer."""
    times: dict[str, dict[str, float]] = defaultdict(dict)
    for command in commands:
        for line in run(*command).splitlines():
            workload, peer, nanoseconds = line.split("\t")
            times[workload][peer] = float(nanoseconds)
    return times


def heading(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    shown = [(f"{cell:.0f}" if cell >= 100 else f"{cell:.3g}") if isinstance(cell, float) else str(cell) for cell in cells]
    print("| " + " | ".join(shown) + " |", flush=True)


def ratio(slower: float, ours: float, target: float | None = None) -> str:
    times = slower / ours
    return f"{times:.{2 if times < 3 else 1 if times < 100 else 0}f}×" + (" **missed**" if target and times < target else "")
