#!/usr/bin/env bash
# Lints and type-checks the Python package, builds its wheel, and tests that wheel once it is installed.
set -euo pipefail
cd "$(dirname "$0")/../../python"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
micromamba create -q -y -p "$work/env" --override-channels -c conda-forge \
  python=3.12 jpype1=1.7 scikit-learn=1.9 pandas=3.0 pandas-stubs=3.0 pyarrow \
  hatchling=1.32 python-build pip pytest ruff=0.16 mypy=1.20
export PATH=$work/env/bin:$PATH

ruff format --check --no-cache
ruff check --no-cache
mypy --cache-dir "$work/mypy"
python -m build --no-isolation --outdir "$work/dist"
pip install -q --no-index "$work"/dist/*.whl
JAVA_OPTS=-Xmx1g timeout 600 pytest -q -p no:cacheprovider --import-mode=importlib
