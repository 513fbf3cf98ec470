#!/usr/bin/python3
"""Prints the comparison in docs/performance.md: compare.py PATH/TO/hanoi-render

Needs Pillow, the Liberation fonts, ffmpeg and gifsicle.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

RUNS = 5
PILLOW = [sys.executable, "-B", str(Path(__file__).resolve().with_name("with_pillow.py"))]


class Job(NamedTuple):
    name: str
    disks: int
    size: str
    fps: int
    frames_per_move: int
    output: str
    flags: str = ""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    written: float


JOBS = [
    Job("Slide GIF", 7, "1280x720", 25, 12, "a.gif"),
    Job("Slide GIF, `--theme dark --show all`", 7, "1280x720", 25, 12, "a.gif", "--theme dark --show all"),
    Job("Step GIF", 12, "1280x720", 25, 1, "a.gif", "--motion step"),
    Job("PNG sequence", 5, "1920x1080", 30, 15, "%04d.png"),
    Job("MP4", 5, "1920x1080", 30, 15, "a.mp4"),
]


def cost(command: list[str], folder: str) -> Cost:
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, cwd=folder).pid, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"failed: {command}")
    return Cost(seconds, usage.ru_maxrss / 1024, sum(path.stat().st_size for path in Path(folder).iterdir()))


def row(job: Job, program: str) -> str:
    flags = f"-q -n {job.disks} --size {job.size} --fps {job.fps} --move-time {job.frames_per_move / job.fps} --hold 0 {job.flags}"
    ours: list[Cost] = []
    theirs: list[Cost] = []
    optimised = ""
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as our_folder, tempfile.TemporaryDirectory() as their_folder:
            ours.append(cost([program, *flags.split(), "-o", job.output], our_folder))
            theirs.append(cost([*PILLOW, str(job.disks), job.size, str(job.frames_per_move), job.output], their_folder))
            if job.output.endswith(".gif") and not optimised:
                optimised = f"{len(subprocess.check_output(['gifsicle', '-O3', job.output], cwd=our_folder)) / 1000:,.0f}"
    a, b = (Cost(*map(statistics.median, zip(*costs))) for costs in (ours, theirs))
    return (
        f"| {job.name} | {a.seconds:.3f} / {b.seconds:.1f} | {b.seconds / a.seconds:.3g}× "
        f"| {a.megabytes:.0f} / {b.megabytes:,.0f} | {a.written / 1000:,.0f} / {b.written / 1000:,.0f} | {optimised} |"
    )


print("| Job | Seconds | Speed | Peak MB | Output kB | After `gifsicle -O3` |\n|---|---|---|---|---|---|")
for each in JOBS:
    print(row(each, os.path.abspath(sys.argv[1])), flush=True)
