#!/usr/bin/env bash
# Tests the Spark module, then trains with its jar on two executor processes and compares the result with bin/tubes.
. "$(dirname "$0")/lib/installation.sh"
cd "$checkout"
tubes=$installation/bin/tubes

mvn -B -ntp -q -Pspark,spark-home,strict -pl spark clean package

# Invented rows, more than a scorecard's sample. The class is "at least 3 of 4", with 5% of the classes flipped.
awk 'BEGIN {
  srand(1); split("red green blue", colours); print "a,b,c,x,y,colour,class"
  for (row = 0; row < 250000; row++) {
    a = int(2 * rand()); b = int(2 * rand()); x = int(20 * rand()); colour = colours[1 + int(3 * rand())]
    inside = (a == 1) + (b == 0) + (x >= 12) + (colour == "red") >= 3
    print a "," b "," int(2 * rand()) "," x "," rand() "," colour "," (inside != (rand() < 0.05) ? "yes" : "no")
  }
}' >"$work/planted.csv"

"$tubes" train "$work/planted.csv" --label class --out "$work/local.json" >/dev/null
timeout 200 spark/submit spark/target/tubes-spark.jar train "$work/planted.csv" --label class --out "$work/spark.json"
cmp "$work/local.json" "$work/spark.json"
"$tubes" show "$work/spark.json" --json | grep -o '"column": *"[a-z]*"' | cut -d'"' -f4 | sort -u | xargs | grep -x 'a b colour x'

"$tubes" predict "$work/spark.json" "$work/planted.csv" --out "$work/predicted.csv"
timeout 200 spark/submit --driver-class-path spark/target/test-classes:spark/target/tubes-spark.jar \
  --class org.tubes.spark.Measure spark/target/tubes-spark.jar agree "$work/spark.json" "$work/planted.csv" "$work/predicted.csv"
