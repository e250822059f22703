"""For each line "DIALECT HEX" on stdin, prints the hex of that query's translation to DuckDB. Stops on one that does not parse."""

import sys

import sqlglot
from sqlglot import exp

for line in sys.stdin:
    dialect, text = line.split()
    query = sqlglot.parse_one(bytes.fromhex(text).decode(), read={"sqlserver": "tsql"}.get(dialect, dialect))
    # DuckDB compares text exactly, and has no name for SQL Server's collation that does.
    query = query.transform(lambda node: node.this if isinstance(node, exp.Collate) else node)
    print(query.sql("duckdb").encode().hex(), flush=True)
