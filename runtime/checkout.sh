# shellcheck shell=sh disable=SC2154
# Sourced by bin/tubes in a checkout: builds what is missing or stale, and sets $home to the result.
# Each build is copied to a folder of its own, so that no later build rewrites a jar under a running command.

builds=$root/target/launch

# Folders count too: deleting a file changes only its folder's time.
fresh() {
  [ -f "$builds/current" ] && read -r build <"$builds/current" && home=$builds/$build && [ -d "$home" ] &&
    [ -z "$(find "$root/pom.xml" "$root/bnd.bnd" "$root/runtime/pom.xml" "$root/runtime/src/main" \
      "$root"/bundles/*/pom.xml "$root"/bundles/*/*.bnd "$root"/bundles/*/src/main \
      -newer "$builds/current" 2>/dev/null)" ]
}

# Making a link is atomic, and the link names its owner, so that the lock of a killed build can be broken.
lock() {
  waited=
  until ln -s $$ "$builds/lock" 2>/dev/null; do
    owner=$(readlink "$builds/lock") || continue
    if kill -0 "$owner" 2>/dev/null; then
      [ -n "$waited" ] || echo "tubes: waiting for another build" >&2
      waited=yes
      sleep 1
    elif [ "$(readlink "$builds/lock")" = "$owner" ]; then
      rm -f "$builds/lock"
    fi
  done
}

build() {
  command -v mvn >/dev/null || fail "building this checkout needs Maven 3.8 or later (mvn) on the PATH"
  echo "tubes: building, since the sources are new or have changed" >&2
  previous=${build:-none}
  build=build-$(date +%s)-$$
  # Written first, so that a source edited during the build is newer.
  echo "$build" >"$builds/next"
  rm -rf "$root/runtime/target/tubes"
  if ! (cd "$root" && mvn -B -q -Dstyle.color=never -Dmaven.test.skip=true -pl runtime -am package) \
    </dev/null >"$builds/log" 2>&1; then
    tail -n 40 "$builds/log" >&2
    fail "the build failed; its log is $builds/log"
  fi
  cp -R "$root"/runtime/target/tubes/tubes-* "$builds/$build" && mv -f "$builds/next" "$builds/current" || exit 1
  for old in "$builds"/build-*; do
    [ "$old" = "$builds/$build" ] || [ "$old" = "$builds/$previous" ] || rm -rf "$old"
  done
  home=$builds/$build
}

if ! fresh; then
  { mkdir -p "$builds" && [ -w "$builds" ]; } 2>/dev/null || fail "cannot build, since $root is not writable"
  lock
  trap 'rm -f "$builds/lock"' EXIT
  trap 'exit 130' INT TERM HUP
  fresh || build
  rm -f "$builds/lock"
  trap - EXIT INT TERM HUP
fi
