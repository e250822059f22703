# shellcheck shell=bash
# Sourced by the checks that run the built installation. It gives them a scratch folder, $work.
set -euo pipefail
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
installation=$(echo "$checkout"/runtime/target/tubes/tubes-*)
work=$(mktemp -d)
cleanup() { :; }
trap 'cleanup; chmod -R u+w "$work"; rm -rf "$work"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# The first command in the README that trains, without its leading bin/tubes.
readme_example() {
  sed -n 's/^[ $]*bin\/tubes \(train .*\)/\1/p' "$checkout/README.md" | head -n 1 | grep .
}

# Prints invented rows whose class y is, but for some noise, "at least 3 of the first five columns".
table() {
  awk -v rows="$1" 'BEGIN {
    srand(1); print "alpha,beta,gamma,delta,epsilon,size,y"
    for (row = 0; row < rows; row++) {
      met = 0
      for (i = 0; i < 5; i++) { on = rand() < 0.5; met += on; printf "%s,", on ? "on" : "off" }
      print int(rand() * 1000) "," ((met >= 3) != (rand() < 0.08) ? "yes" : "no")
    }
  }'
}
