#!/usr/bin/env bash
# One script gives the same model on Felix, Equinox and Karaf. No container opens a port or fetches anything itself.
. "$(dirname "$0")/lib/installation.sh"
version=${installation##*/tubes-}
karaf=4.4.8
equinox=3.24.300
cd "$work"

for artifact in org.eclipse.platform:org.eclipse.osgi:$equinox org.apache.karaf:apache-karaf-minimal:$karaf:tar.gz; do
  mvn -B -q -ntp org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy -Dartifact="$artifact" -DoutputDirectory=.
done
tar -xzf apache-karaf-minimal-$karaf.tar.gz
karaf_home=$work/apache-karaf-minimal-$karaf

table 500 >t.csv
for container in felix equinox karaf; do
  cat >$container.gosh <<END
t = (tubes:read $work/t.csv)
tubes:use --psi m-estimate:m=1000
m = (tubes:train \$t --label y --out $work/$container.json)
tubes:predict \$m \$t --out $work/$container.csv
tubes:export \$m --to html --out $work/$container.html
tubes:strategies --json > $work/$container.strategies
END
done

"$installation/bin/tubes" run felix.gosh >/dev/null

# Equinox gets exactly the bundles that the index lists, and Gogo's stock console.
mkdir equinox etc
: >etc/gosh_profile
bundles=$(sed -n 's/.*name="url" value="\([^"]*\)".*/\1/p' "$installation/index.xml" |
  sed "s#.*#reference:file:$installation/&@2:start#; /gogo.jline/s/@2/@3/" | paste -sd,)
cat >equinox/config.ini <<END
osgi.bundles=$bundles
osgi.compatibility.bootdelegation=true
eclipse.ignoreApp=true
osgi.noShutdown=true
gosh.args=--nohistory $work/stop-equinox.gosh
END
printf 'source %s\nfelix:stop 0\n' "$work/equinox.gosh" >stop-equinox.gosh
timeout 60 java -Xmx512m -jar org.eclipse.osgi-$equinox.jar -configuration equinox </dev/null >equinox.log 2>&1 ||
  fail "Equinox: $(cat equinox.log)"

sed -i '/^ *ssh\//d' "$karaf_home/etc/org.apache.karaf.features.cfg"
echo 'karaf.shutdown.port=-1' >>"$karaf_home/etc/custom.properties"
printf 'org.ops4j.pax.url.mvn.repositories=file:%s@id=none\norg.ops4j.pax.url.mvn.offline=true\n' "$work" \
  >>"$karaf_home/etc/org.ops4j.pax.url.mvn.cfg"
mkfifo keyboard
timeout 120 "$karaf_home/bin/karaf" <keyboard >karaf.log 2>&1 &
karaf_pid=$!
cleanup() { kill $karaf_pid 2>/dev/null || true; }
exec 3>keyboard
step=0

# Types a command until it succeeds, since Karaf's console opens before its commands arrive.
succeed() {
  local marker=$work/step$((++step))
  for _ in $(seq "$1"); do
    echo "$3 && echo yes > $marker" >&3
    for _ in $(seq $((10 * $2))); do
      [ ! -e "$marker" ] || return 0
      sleep 0.1
    done
  done
  fail "Karaf: $3: $(cat karaf.log)"
}
succeed 60 1 'feature:version-list scr'
succeed 1 60 "feature:repo-add -i mvn:org.tubes/tubes-runtime/$version/xml/features"
succeed 10 1 'tubes:help'
succeed 1 30 "source $work/karaf.gosh"
exec 3>&-
wait $karaf_pid || fail "Karaf did not stop cleanly: $(cat karaf.log)"

grep -q at_least felix.json || fail "no tube in $(cat felix.json)"
for container in equinox karaf; do
  for result in json csv html strategies; do
    cmp felix.$result $container.$result || fail "$container differs from Felix: $(cat $container.log)"
  done
done
echo "containers: ok"
