#!/usr/bin/env bash
# Fails if a documented class of a release has changed so that code written against it no longer links or compiles.
set -euo pipefail
cd "$(dirname "$0")/.."

releases=(586c889)
modules=core,games/morris,games/tricks,testkit
build() { mvn --batch-mode --quiet -Dquick --projects "$modules" --also-make "$@"; }

for commit in "${releases[@]}"; do
  folder=$PWD/target/releases/$commit
  if [ ! -d "$folder/jars" ]; then
    if ! git cat-file -e "$commit^{commit}"; then
      echo "The release $commit is not in this clone's history. Run: git fetch --unshallow" >&2
      exit 1
    fi
    mkdir -p "$folder/source" "$folder/built"
    git archive "$commit" | tar -x -C "$folder/source"
    # Never install: a release can have the same version number as the checkout, and would replace its jars.
    (cd "$folder/source" && build package)
    for module in ${modules//,/ }; do
      cp "$folder/source/$module"/target/parlor-*[0-9].jar "$folder/built/parlor-${module##*/}.jar"
    done
    mv "$folder/built" "$folder/jars"
  fi
  build -Drelease.jars="$folder/jars" verify
done
