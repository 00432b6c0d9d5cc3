#!/usr/bin/env python3
"""Times `Batch` beside the same loop in C. Each figure is the best of five runs, in CPU time.

scripts/build.sh batch_loop && python3 bench/batch.py build/batch_loop [STEPS]
"""

import subprocess
import sys
import time

import duru_mancala as duru

SIZE, RUNS = 4096, 5


def in_python(spec: str, steps: int) -> tuple[float, int]:
    batch = duru.Batch(spec, SIZE, seed=1)
    finished = 0
    began = time.process_time()
    for _ in range(steps):
        _ = batch.observations  # C is handed these for nothing, but Python copies them
        _, done = batch.step(batch.random_actions())
        finished += int(done.sum())
    return time.process_time() - began, finished


def in_c(program: str, spec: str, steps: int) -> tuple[float, int]:
    seconds, finished = subprocess.check_output([program, spec, str(SIZE), str(steps)]).split()
    return float(seconds), int(finished)


def main(program: str, steps: str = "300") -> None:
    count = int(steps)
    print("           million steps a second           games finished")
    print("             Python        C    ratio     Python         C")
    for spec in ("hawalis", "kalah", "kalawacki"):
        runs = [(in_python(spec, count), in_c(program, spec, count)) for _ in range(RUNS)]
        python, c = map(min, zip(*runs, strict=True))
        speeds = "".join(f"{SIZE * count / seconds / 1e6:9.2f}" for seconds, _ in (python, c))
        print(f"{spec:10}{speeds}{c[0] / python[0]:9.2f}{python[1]:11}{c[1]:10}")


if __name__ == "__main__":
    main(*sys.argv[1:])
