"""All data here is invented."""

import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tubes import TubesClassifier

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def loans_file():
    return CHECKOUT / "examples" / "loans.csv"


@pytest.fixture(scope="session")
def loans(loans_file):
    X = pd.read_csv(loans_file)
    return X, X.pop("outcome")


@pytest.fixture(scope="session")
def fitted(loans):
    return TubesClassifier(require_column="income").fit(*loans)


@pytest.fixture(scope="session")
def cli():
    def run(*arguments):
        command = [CHECKOUT / "bin" / "tubes", *map(str, arguments)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    return run


@pytest.fixture
def rng():
    return np.random.default_rng(1)
