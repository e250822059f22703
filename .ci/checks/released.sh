#!/usr/bin/env bash
# What followed the docs of version 0.1.0 still works: its Java example, its guides, and a strategy jar built against it.
. "$(dirname "$0")/lib/installation.sh"
released=$checkout/.ci/released
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
cd "$work"

cp -R "$released/java-api" .
(
  cd java-api
  mvn -B -ntp -q compile
  "$java" -Xmx256m -cp 'target/classes:target/lib/*' com.example.tubes.Train >trained.txt
  grep -Eq '^(49[0-9]|500) of 500 new rows are right' trained.txt || fail "$(cat trained.txt)"
  "$java" -Xmx64m -cp 'target/classes:target/lib/*' com.example.tubes.Score >scored.txt
  grep -q '^Answer: default' scored.txt || fail "$(cat scored.txt)"
)

# Each guide runs from the root of a checkout.
follow() {
  mkdir -p "$1/examples" "$1/bin"
  cd "$1"
  cp -R "$released/guides" examples/
  ln -s "$installation/bin/tubes" bin/tubes
  bash -euo pipefail "$released/guides/$1.sh" >guide.txt 2>&1 || fail "the $1 guide: $(cat guide.txt)"
}
(follow research) &
research=$!
(follow clinical)
(follow fraud)
wait "$research"

table 400 >t.csv
mkdir plugins
# The jar appears while the console runs.
{
  echo 'train t.csv --label y --method pure > stock.txt'
  for _ in $(seq 600); do [ -s stock.txt ] || sleep 0.1; done
  cp "$released/example-strategies.jar" plugins/
  echo 'train t.csv --label y --method pure --psi cautious:fear=30 --delta halfway > swapped.txt'
} | TUBES_PLUGINS=plugins "$installation/bin/tubes" run -
! cmp -s stock.txt swapped.txt || fail "the released strategies changed nothing"
echo "released: ok"
