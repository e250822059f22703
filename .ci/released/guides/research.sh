java examples/guides/Invent.java target/guides
export PATH="$PWD/bin:$PATH"
cd target/guides
tubes strategies
tubes compare task*.csv --label class --method pure --variant '--seed 1' --variant '--seed 2'
tubes compare task*.csv --label class --method pure --variant '' --variant '--psi wracc' --variant '--psi laplace'
tubes compare task*.csv --label class --variant '' --variant '--max-conditions 2' --json > control.json
