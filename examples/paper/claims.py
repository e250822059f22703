#!/usr/bin/env python3
"""Tests the paper's claims on invented tables, prints the figures and draws them. Needs numpy and matplotlib.

usage, from the project's root: examples/paper/claims.py [--trials 10] [--out docs/images]
"""
import argparse
import json
import pathlib
import subprocess
import tempfile

import matplotlib.pyplot as plt
import numpy as np

MANNERS = {"default": "--method pure", "--literal": "--method pure --literal"}
COLOURS = {"default": "#0b62a4", "--literal": "#c2570c"}
FEATURES = 40


def write(path, points, yes):
    header = ",".join(f"x{j}" for j in range(points.shape[1])) + ",class"
    np.savetxt(path, np.c_[points, yes], fmt="%d", delimiter=",", header=header, comments="")
    return path


def tubes(commands):
    """Runs the commands in one JVM. Each prints one JSON value."""
    done = subprocess.run(["bin/tubes", "run", "-"], input="\n".join(commands), text=True, capture_output=True)
    if done.returncode:
        raise SystemExit(done.stderr)
    return [json.loads(line) for line in done.stdout.splitlines()]


def train(files, options):
    return tubes(f"train '{file}' --label class --json {options}" for file in files)


def holds(tube, points):
    met = sum(points[:, int(item["column"][1:])] == int(item["text"][-1]) for item in tube["items"])
    return np.broadcast_to(met >= tube["at_least"], len(points))


def planted(rows, share, random):
    """A pure tube of radius 1 on 12 features holds this share of the points. Elsewhere the class is a coin toss."""
    points = random.integers(0, 2, (rows, FEATURES))
    essential, centre = random.choice(FEATURES, 12, replace=False), random.integers(0, 2, 12)
    for row in random.choice(rows, round(share * rows), replace=False):
        points[row, essential] = centre ^ (np.arange(12) == random.integers(13))
    inside = (points[:, essential] != centre).sum(axis=1) <= 1
    return points, inside | (random.random(rows) < 0.5), inside


def found(model, points, inside):
    """Whether some tube of the planted class and the planted tube share 80% of the points that either holds."""
    held = (holds(tube, points) for tube in model["tubes"] if tube["class"] == "1")
    return any((mine & inside).sum() >= 0.8 * (mine | inside).sum() for mine in held)


def finding(folder, trials, out):
    sizes, multiples = [256, 1024, 2025], [0.25, 0.5, 1, 2, 4, 8]
    figure, panels = plt.subplots(1, len(sizes), figsize=(9, 3.2), sharey=True, layout="constrained")
    print("Planted tube found, in % of runs, at c·√m =", multiples)
    for rows, panel in zip(sizes, panels):
        random = np.random.default_rng([1, rows])
        tables = [planted(rows, k / rows**0.5, random) for k in multiples for _ in range(trials)]
        files = [write(folder / f"{i}.csv", points, yes) for i, (points, yes, _) in enumerate(tables)]
        for name, options in MANNERS.items():
            hits = [found(model, points, inside) for model, (points, _, inside) in zip(train(files, options), tables)]
            percent = 100 * np.reshape(hits, (-1, trials)).mean(axis=1)
            print(f"  m = {rows:4} {name:9}", percent.round())
            panel.plot(multiples, percent, "o-", color=COLOURS[name], label=name)
        panel.axvline(1, color="grey", linestyle=":")
        panel.set_xscale("log", base=2)
        panel.set_xticks(multiples, [f"{k:g}" for k in multiples])
        panel.set(title=f"m = {rows:,} points", xlabel="the tube's share c, in units of 1/√m")
    panels[0].set_ylabel("runs that find the tube, %")
    panels[0].legend(frameon=False)
    figure.savefig(out / "paper-found.svg", metadata={"Date": None})


def prejudices(folder, trials, out):
    sizes = [25, 50, 100, 200, 500, 1000]
    random = np.random.default_rng(2)
    files = [
        write(folder / f"{rows}-{i}.csv", random.integers(0, 2, (rows, FEATURES)), random.permutation(rows) % 2)
        for rows in sizes
        for i in range(trials)
    ]
    figure, (count, cover) = plt.subplots(1, 2, figsize=(9, 3.2), layout="constrained")
    print("Shuffled labels, at m =", sizes)
    for name, options in MANNERS.items():
        models = train(files, options)
        accepted = np.reshape([len(model["tubes"]) for model in models], (-1, trials))
        covered = []
        for model, file in zip(models, files):
            points = np.loadtxt(file, dtype=int, delimiter=",", skiprows=1)
            covered.append(100 * np.any([holds(tube, points) for tube in model["tubes"]], axis=0).mean())
        covered = np.reshape(covered, (-1, trials)).mean(axis=1)
        print(f"  {name:9} runs with a tube", (accepted > 0).sum(axis=1), "mean tubes", accepted.mean(axis=1).round(1))
        print(f"  {name:9} % of points in a tube", covered.round())
        count.plot(sizes, accepted.mean(axis=1), "o-", color=COLOURS[name], label=name)
        cover.plot(sizes, covered, "o-", color=COLOURS[name])
    for panel, label in (count, "tubes accepted, mean"), (cover, "points in some tube, %"):
        panel.set(xscale="log", xlabel="points m, with shuffled labels", ylabel=label)
        panel.set_xticks(sizes, [f"{rows:,}" for rows in sizes])
        panel.minorticks_off()
    count.legend(frameon=False)
    figure.savefig(out / "paper-prejudices.svg", metadata={"Date": None})


def naive_bayes(points, yes, new):
    def log_omega(members):
        ones = (members.sum(axis=0) + 0.5) / (len(members) + 1)
        return np.log(len(members)) + new @ np.log(ones) + (1 - new) @ np.log(1 - ones)

    return log_omega(points[yes == 1]) > log_omega(points[yes == 0])


def local_laws(folder, trials):
    """Points lie round four centres in 16 features. Round each, the class leans on the other 24 in a way of its own."""
    results = {"impure": [], "pure": [], "global naive Bayes": []}
    for trial in range(trials):
        random = np.random.default_rng([3, trial])
        centres, leans = random.integers(0, 2, (4, 16)), random.uniform(0.1, 0.3, (4, 24)) * random.choice([-1, 1], (4, 24))
        tube, yes = random.integers(0, 4, 12000), random.integers(0, 2, 12000)
        place = centres[tube] ^ (random.random((12000, 16)) < 0.1)
        points = np.c_[place, random.random((12000, 24)) < 0.5 + leans[tube] * (2 * yes[:, None] - 1)]
        old, new = write(folder / "old.csv", points[:6000], yes[:6000]), write(folder / "new.csv", points[6000:], yes[6000:])
        methods = ["impure", "pure"]
        tests = tubes(f"test (train '{old}' --label class --method {method}) '{new}' --json" for method in methods)
        for method, test in zip(methods, tests):
            results[method].append((test["correct"] / 60, (test["answered"] - test["correct"]) / 60))
        right = 100 * (naive_bayes(points[:6000], yes[:6000], points[6000:]) == yes[6000:]).mean()
        results["global naive Bayes"].append((right, 100 - right))
    print("A different law in each tube: mean % right and wrong, and runs in which impure has more right")
    for name, runs in results.items():
        wins = sum(ours[0] > theirs[0] for ours, theirs in zip(results["impure"], runs))
        print(f"  {name:18}", np.mean(runs, axis=0).round(1), wins if name != "impure" else "")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=10)
    parser.add_argument("--out", type=pathlib.Path, default=pathlib.Path("docs/images"))
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "tubes", "axes.spines.top": False, "axes.spines.right": False})
    with tempfile.TemporaryDirectory() as scratch:
        finding(pathlib.Path(scratch), arguments.trials, arguments.out)
        prejudices(pathlib.Path(scratch), arguments.trials, arguments.out)
        local_laws(pathlib.Path(scratch), arguments.trials)
