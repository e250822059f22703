#!/usr/bin/env bash
# Times `predict` beside parsing alone, in a heap of 128 MiB. usage: run.sh MODEL.json DATA.csv    Needs a built checkout.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
"${JAVA_HOME:+$JAVA_HOME/bin/}java" -Xmx128m -cp "$(echo "$here"/../../runtime/target/tubes/*/bundles)/*" \
  "$here/Streaming.java" "$@"
