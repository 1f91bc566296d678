#!/usr/bin/env bash
# Gradescope runs this for each submission, as /autograder/run_autograder.
set -euo pipefail
cd "$(dirname "$0")"

# The submission runs as another user, who must neither read the teacher's players nor write the results.
mkdir -p results
chmod 700 source results
if [ -e submission_metadata.json ]; then chmod 600 submission_metadata.json; fi

export LC_ALL=C.UTF-8 PARLOR_HOME=$PWD/source/home
exec java -XX:+UseSerialGC -jar source/parlor.jar autograde source/course submission --out results/results.json
