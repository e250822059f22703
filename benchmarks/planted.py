"""Invented tables whose class is yes inside any of four hidden 6-of-7 tubes, with 5% of the classes flipped."""
import numpy as np

COLOURS = np.array(["red", "green", "blue"], object)
DECIMALS = np.array([f"{hundredths / 100:.2f}" for hundredths in range(10_000)], object)
ROWS_AT_ONCE = 100_000


def table(folder, rows, columns=50, draw=0):
    """The path of such a table, written if need be. Of every five columns, two are 0/1, two numbers and one text."""
    path = folder / f"planted-{rows}-{columns}-{draw}.csv"
    if not path.exists():
        concept = np.random.default_rng(20)
        tubes = [[(int(c), int(concept.integers(2)), int(concept.integers(35, 66)))
                  for c in concept.choice(50, 7, replace=False)] for _ in range(4)]
        random = np.random.default_rng([rows, columns, draw])
        draft = path.with_suffix(".part")
        with draft.open("w") as out:
            out.write(",".join(f"c{c}" for c in range(columns)) + ",class\n")
            for first in range(0, rows, ROWS_AT_ONCE):
                cells = _cells(random, min(ROWS_AT_ONCE, rows - first), columns, tubes)
                out.write("\n".join(map(",".join, zip(*cells))) + "\n")
        draft.rename(path)
    return path


def _cells(random, rows, columns, tubes):
    spellings = [np.array(["0", "1"], object)] * 2 + [DECIMALS] * 2 + [COLOURS]
    codes = [random.integers(len(spellings[c % 5]), size=rows) for c in range(columns)]

    def met(column, side, cut):
        kind = column % 5
        return (codes[column] >= 100 * cut if kind in (2, 3) else codes[column] == cut % (3 if kind == 4 else 2)) == side

    inside = np.any([sum(met(*item).astype(int) for item in tube) >= 6 for tube in tubes], axis=0)
    classes = np.array(["no", "yes"], object)[(inside ^ (random.random(rows) < 0.05)).astype(int)]
    return [spellings[c % 5][codes[c]] for c in range(columns)] + [classes]
