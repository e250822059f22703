#!/usr/bin/env bash
# Parses the SQL Server, Oracle, Snowflake and BigQuery dialects with SQLGlot, and runs its translations in DuckDB.
set -euo pipefail
cd "$(dirname "$0")/../.."
. .ci/checks/lib/export-test.sh

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
micromamba create -q -y -p "$work/python" --override-channels -c conda-forge sqlglot=28.10 >/dev/null

export_test WarehousesTest -Dtubes.sqlglot="$work/python/bin/python"
grep 'Tests run: [1-9][0-9], Failures: 0, Errors: 0' bundles/export/target/surefire-reports/*WarehousesTest.txt
