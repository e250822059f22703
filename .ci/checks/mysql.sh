#!/usr/bin/env bash
# Runs exported SQL in a MySQL server of its own, on loopback, and compares it with the recognizer.
set -euo pipefail
cd "$(dirname "$0")/../.."
. .ci/checks/lib/export-test.sh

work=$(mktemp -d)
server=
trap '[ -z "$server" ] || { kill -9 "$server"; wait "$server" 2>/dev/null; } || true; rm -rf "$work"' EXIT
micromamba create -q -y -p "$work/mysql" --override-channels -c conda-forge mysql-server >/dev/null

password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')
echo "ALTER USER root@localhost IDENTIFIED BY '$password'; CREATE DATABASE tubes;" >"$work/start.sql"
mysqld=("$work/mysql/bin/mysqld" --no-defaults --user="$(id -un)" --datadir="$work/data" --log-error="$work/log.err")
"${mysqld[@]}" --initialize-insecure
for port in $(shuf -i 20000-32000 -n 5); do
  "${mysqld[@]}" --init-file="$work/start.sql" --bind-address=127.0.0.1 --port="$port" --socket="$work/socket" \
    --mysqlx=OFF --skip-log-bin --innodb-flush-log-at-trx-commit=0 &
  server=$!
  for _ in $(seq 120); do
    grep -q "ready for connections.*port: $port" "$work/log.err" && break 2
    kill -0 "$server" 2>/dev/null || continue 2
    sleep 0.5
  done
  cat "$work/log.err" >&2
  exit 1
done

export_test MysqlTest \
  -Dtubes.mysql="jdbc:mariadb://127.0.0.1:$port/tubes?user=root&password=$password&allowPublicKeyRetrieval=true"
grep 'Failures: 0, Errors: 0, Skipped: [0-9],' bundles/export/target/surefire-reports/*MysqlTest.txt
