#!/usr/bin/env bash
# Builds examples/java-api outside the checkout against the installed artifacts, trains with it, and then scores with
# only the jars that scoring is said to need.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$(dirname "$0")"/../../examples/java-api/{pom.xml,src} "$work"
cd "$work"
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

mvn -B -ntp -q compile
"$java" -Xmx256m -cp 'target/classes:target/lib/*' com.example.tubes.Train | tee trained.txt
grep -Eq '^(49[0-9]|500) of 500 new rows are right' trained.txt

mkdir scoring
cp target/lib/{tubes-{model,api,support,wording,recognizer,store},jackson-core}-*.jar scoring
"$java" -Xmx64m -cp 'target/classes:scoring/*' com.example.tubes.Score | tee scored.txt
grep -q '^Answer: default' scored.txt
grep -q '^1 change would give repaid' scored.txt
du -cb scoring/*
