#!/usr/bin/env bash
# The console on a real terminal: completion, history, progress, Ctrl-C and Ctrl-D.
. "$(dirname "$0")/lib/installation.sh"
command -v tmux >/dev/null || { apt-get update -q && apt-get install -qy tmux; }
cd "$work"
export HOME=$work LC_ALL=C.UTF-8
terminal() { tmux -S "$work/socket" -f /dev/null "$@"; }
cleanup() { terminal kill-server 2>/dev/null || true; }
keys() { terminal send-keys -- "$@"; }

# Waits until the screen has a line that matches.
see() {
  for _ in $(seq 300); do
    terminal capture-pane -pJ >screen
    grep -qE -- "$1" screen && return
    sleep 0.1
  done
  fail "no '$1' on this screen: $(cat screen)"
}

# Waits for the prompt, then empties the screen.
next() {
  see '^tubes> *$'
  keys "echo next$((++step))" Enter
  see "^next$step"
  keys C-l
  until ! terminal capture-pane -p | grep -q "^next$step"; do sleep 0.1; done
}

table 300 >small-table.csv
table 200000 >large.csv
step=0
terminal new-session -d -x 160 -y 60 "PATH='$installation/bin':\$PATH HISTFILE=/dev/null PS1='sh> ' bash --norc"
keys 'tubes; echo "console ended with $?"' Enter
next

keys 't = (tubes:rea' Tab; see 'tubes:read'
keys 'small-t' Tab; see 'small-table.csv'
keys ')' Enter; see '300 rows'
next
keys 'tubes:tra' Tab; see 'tubes:train'
keys '$t --lab' Tab; see '--label'
keys 'eps' Tab; see 'epsilon'
keys '--psi lapl' Tab; see 'laplace'
keys C-c
next

keys 'ls *.csv' Enter; see 'large.csv'; see 'small-table.csv'
next
keys 'help lb' Enter; see 'list .* bundles'
next
keys 'help cd' Enter; see 'Usage: cd'
next
keys 'u = read small-table.csv --label y; x = train $u --method checklist' Enter; see '[aA]t least'
see '^tubes> *$'
[ "$(grep -c 'Learned from' screen)" = 1 ] || fail "an assignment should print its model once: $(cat screen)"
next

for word in 007 1e3 null; do
  keys "tubes:train \$t --label $word" Enter; see "^tubes: .*'$word'"
  next
done

keys 'tubes:cv large.csv --label y --folds 500' Enter; see '^[0-9]+ s  '
keys C-c; see 'tubes: interrupted'
next
keys 'm = (tubes:train $t --label y --method checklist --out m.json)' Enter; see '[aA]t least'
next
keys 'while { 1 } { tubes:predict $m large.csv | cat }' Enter; see '^(yes|no)'
keys C-c; see 'tubes: interrupted'
next
keys 'tubes:show $m | cat' Enter; see '[aA]t least'
next
keys C-d; see 'console ended with 0'

keys 'clear; tubes' Enter; see '^tubes> '
keys C-r 'tubes:sho'; see 'tubes:show \$m'
keys C-g C-c
next
keys C-d; see '^sh> *$'

# A plug-in that never returns outlives Ctrl-C, but its progress line must not.
mkdir plugins
cat >Endless.java <<'END'
package plug;
public class Endless implements org.tubes.api.Psi {
    public String name() { return "endless"; }
    public double quality(double a, double b, double c, double d) { while (true) { Thread.yield(); } }
}
END
cat >component.xml <<'END'
<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.3.0" name="endless">
  <implementation class="plug.Endless"/><service><provide interface="org.tubes.api.Psi"/></service>
</scr:component>
END
printf '%s\n' 'Bundle-ManifestVersion: 2' 'Bundle-SymbolicName: endless' 'Import-Package: org.tubes.api' \
  'Service-Component: component.xml' >manifest
"${JAVA_HOME:+$JAVA_HOME/bin/}javac" -proc:none -cp "$installation/bundles/tubes-api.jar" -d . Endless.java
"${JAVA_HOME:+$JAVA_HOME/bin/}jar" cfm plugins/endless.jar manifest plug component.xml
keys 'clear; TUBES_PLUGINS=plugins tubes' Enter; see '^tubes> '
keys 'train small-table.csv --label y --psi endless' Enter; see '^[0-9]+ s  '
keys C-c; see 'tubes: interrupted'
next
sleep 1
! terminal capture-pane -p | grep -E '[0-9]+ s  ' || fail "progress is drawn over the prompt"
keys C-d; see '^sh> *$'

mkdir tmp
keys 'clear; TMPDIR=tmp tubes cv large.csv --label y --folds 500' Enter; see '^[0-9]+ s  '
keys C-c; see 'sh> *$'
keys 'echo "one-shot ended with $?"' Enter; see 'one-shot ended with 130'
[ -z "$(ls tmp)" ] || fail "Ctrl-C left files behind"
echo "terminal: ok"
