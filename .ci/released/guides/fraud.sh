java examples/guides/Invent.java target/guides
export PATH="$PWD/bin:$PATH"
cd target/guides
tubes train payments.csv --label outcome --max-error 0.0005 --out model.json
tubes test model.json next-month.csv --by channel
tubes predict model.json next-month.csv --keep amount --explain --out decisions.csv
tubes export model.json --to sql --dialect postgresql --table payments --out decisions.sql
tubes certify model.json next-month.csv --out recertified.json
tubes cv payments.csv --label outcome
tubes cv payments.csv --label outcome --cost fraud=20
