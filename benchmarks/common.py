"""What the parts of the benchmark share."""
import json
import os
import pathlib
import subprocess
import time

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parent
TUBES = ROOT / "bin" / "tubes"
METHODS = ("scorecard", "checklist", "pure", "impure")
MARK = "@@"


def classpath():
    return os.pathsep.join([str(HERE / "target" / "classes"), str(HERE / "target" / "lib" / "*")])


def run(*command, heap=None, quiet=False):
    """The command's output and its wall time in seconds."""
    environment = dict(os.environ, JAVA_OPTS=f"-Xmx{heap}") if heap else None
    start = time.perf_counter()
    done = subprocess.run([str(word) for word in command], env=environment, text=True, stdin=subprocess.DEVNULL,
                          stdout=subprocess.DEVNULL if quiet else subprocess.PIPE, stderr=subprocess.PIPE)
    seconds = time.perf_counter() - start
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed: {done.stderr}")
    return done.stdout, seconds


def console_seconds(preparation, commands):
    """The wall time of each command, in one console that has first run the preparation."""
    script = "".join(f"{line}\n" for line in preparation) + "".join(f"echo '{MARK}'\n{command}\n" for command in commands)
    with subprocess.Popen([TUBES, "run", "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        process.stdin.write(f"{script}echo '{MARK}'\n")
        process.stdin.close()
        marks = [time.perf_counter() for line in process.stdout if line.strip() == MARK]
    if process.returncode:
        raise SystemExit(f"this script failed:\n{script}")
    return [after - before for before, after in zip(marks, marks[1:])]


def json_lines(text):
    return [json.loads(line) for line in text.splitlines() if line.startswith("{")]


def table(title, header, rows):
    print(f"\n### {title}\n")
    for cells in [header, ["---"] * len(header), *rows]:
        print("| " + " | ".join(map(str, cells)) + " |", flush=True)
