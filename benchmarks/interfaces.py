"""Every method and command through the one-shot, the console and the Java API."""
import statistics

import planted
from common import HERE, METHODS, TUBES, classpath, console_seconds, json_lines, run, table


def start_up(args):
    path = min(args.data.glob("*.csv"), key=lambda file: (file.stem != "vote", file.stat().st_size))
    commands = {
        "`bin/tubes train`": [TUBES, "train", path, "--label", "class"],
        "Weka's JRip, `-no-cv`": ["java", "-Dweka.packageManager.offline=true", "-cp", HERE / "target" / "weka" / "*",
                                  "weka.classifiers.rules.JRip", "-t", path, "-no-cv"]}
    rounds = [[run(*command)[1] for command in commands.values()] for _ in range(11)]
    table(f"Start to exit on {path.name}, median of 11", ["Command", "ms"],
          [[name, f"{1000 * statistics.median(times):.0f}"] for name, times in zip(commands, zip(*rounds))])


def jobs(data, model, scratch):
    """Each job's name, as the Java timer knows it, and its words."""
    label = ["--label", "class"]
    return {
        **{f"train {method}": ["train", data, *label, "--method", method] for method in METHODS},
        "train --max-error": ["train", data, *label, "--max-error", "0.1"],
        "describe": ["describe", data],
        "show": ["show", model],
        "predict": ["predict", model, data, "--out", scratch / "out.csv"],
        "predict --explain": ["predict", model, data, "--explain", "--out", scratch / "out.csv"],
        "predict --reasons": ["predict", model, data, "--reasons", "3", "--out", scratch / "out.csv"],
        "test": ["test", model, data],
        "refit": ["refit", model, data],
        "cv": ["cv", data, *label],
        "compare": ["compare", data, *label, "--variant", "--seed 1", "--variant", "--max-conditions 5"],
        "drift": ["drift", model, data],
        "export pmml": ["export", model, "--to", "pmml"],
        "export sql": ["export", model, "--to", "sql"],
        "export html": ["export", model, "--to", "html", "--out", scratch / "out.html"],
    }


def console(data, model, scratch):
    """Seconds for the second run of each job, with the table and the model in variables."""
    listed = jobs("$t", "$m", scratch)
    commands = ["tubes:" + words[0] + "".join(f" {word}" if str(word)[0] == "$" else f" '{word}'" for word in words[1:])
                for words in listed.values() for _ in range(2)]
    preparation = [f"t = (tubes:read '{data}' --label class)", "m = (tubes:train $t --label class)"]
    return dict(zip(listed, console_seconds(preparation, commands)[1::2]))


def every_command(args):
    model, cells = args.scratch / "model.json", {}
    for rows in (1000, 100_000):
        data = planted.table(args.scratch, rows)
        run(TUBES, "train", data, "--label", "class", "--out", model)
        warm = console(data, model, args.scratch)
        api = json_lines(run("java", "-cp", classpath(), "org.tubes.benchmarks.ApiTimer", data)[0])[0]
        for name, words in jobs(data, model, args.scratch).items():
            cells.setdefault(name, []).extend([
                f"{1000 * run(TUBES, *words, quiet=True)[1]:.0f}", f"{1000 * warm[name]:.0f}", f"{api[name]:.1f}" if name in api else ""])
    table("Every command, in ms", ["Command", *(f"{size}: {way}" for size in ("1,000 rows", "100,000 rows")
                                                for way in ("one-shot", "console", "API"))],
          [[f"`{name}`", *times] for name, times in cells.items()])
