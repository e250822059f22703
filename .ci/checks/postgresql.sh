#!/usr/bin/env bash
# Runs exported SQL in a PostgreSQL server of its own, on loopback, and compares it with the recognizer.
set -euo pipefail
cd "$(dirname "$0")/../.."
. .ci/checks/lib/export-test.sh

if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql >/dev/null
  # The package starts a server, which this check does not use.
  /etc/init.d/postgresql stop >/dev/null
fi
bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1)

# PostgreSQL does not run as root.
work=$(mktemp -d)
owner=()
if [ "$(id -u)" = 0 ]; then
  chown postgres "$work"
  owner=(runuser -u postgres --)
fi
server() { (cd "$work" && "${owner[@]}" "$bin/$1" -D "$work/data" "${@:2}" >/dev/null); }
trap 'server pg_ctl -m immediate stop || true; rm -rf "$work"' EXIT

password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' ')
echo "$password" >"$work/password"
chmod a+r "$work/password"
server initdb -U tubes -A scram-sha-256 --pwfile "$work/password" -E UTF8 --locale=C.UTF-8 --no-sync
for port in $(shuf -i 20000-32000 -n 5); do
  server pg_ctl -l "$work/log" -o "-h 127.0.0.1 -p $port -k '' -F" -w start && break
done

export_test PostgresqlTest -Dtubes.postgresql="jdbc:postgresql://127.0.0.1:$port/postgres?user=tubes&password=$password"
grep 'Failures: 0, Errors: 0, Skipped: 0' bundles/export/target/surefire-reports/*PostgresqlTest.txt
