#!/usr/bin/env python3
"""Writes the invented files in this folder. Needs pandas and pyarrow."""
import decimal
import pathlib

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

HERE = pathlib.Path(__file__).parent
day = pd.Timestamp("2024-03-06")
frame = pd.DataFrame({"customer": [7], "zip": ["0100"]} | {f: [day.to_period(f)] for f in ["M", "Q", "W", "Q-MAR"]})
frame.set_index("customer").to_parquet(HERE / "frame.parquet")
pq.write_table(pa.table({"n": [1], "code": [decimal.Decimal("4000000000000000001")]}), HERE / "one.parquet")
pq.write_table(pa.table({"code": [decimal.Decimal("5")], "n": [2]}), HERE / "swapped.parquet")
