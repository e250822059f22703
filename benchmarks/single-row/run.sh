#!/usr/bin/env bash
# Times scoring one row at a time, on one thread: Tubes' Java API beside LightGBM's fastest C call.
# usage: run.sh DATA.csv LABEL PEERS    PEERS is a conda prefix with lightgbm and pandas. Needs cc and a built checkout.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$root/bin/tubes" train "$1" --label "$2" --out "$work/tubes.json" | sed -n 1p
"$3/bin/python" "$here/fit_lightgbm.py" "$1" "$2" "$work"
cc -O2 -isystem "$3/include" "$here/lightgbm_row.c" -L"$3/lib" -Wl,-rpath,"$3/lib" -l_lightgbm -o "$work/lightgbm_row"

"$work/lightgbm_row" "$work/lightgbm.txt" "$work/rows.bin"
"${JAVA_HOME:+$JAVA_HOME/bin/}java" -Xmx1g -cp "$(echo "$root"/runtime/target/tubes/*/bundles)/*" \
  "$here/SingleRow.java" "$work/tubes.json" "$1"
