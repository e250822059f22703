java examples/guides/Invent.java target/guides
export PATH="$PWD/bin:$PATH"
cd target/guides
rules=(--label admitted --positive yes --method checklist --min-sensitivity 0.95
  --ignore site --require 'age >= 65' --direction temperature=up --direction pulse=up)
tubes train patients.csv "${rules[@]}" --max-items 6 --out checklist.json
tubes compare patients.csv "${rules[@]}" --variant '--max-items 6' --variant '--max-items 3'
tubes cv patients.csv "${rules[@]}" --max-items 6 --repeats 2
tubes test checklist.json later-patients.csv --by sex
tubes export checklist.json --to html --data later-patients.csv --out checklist.html
