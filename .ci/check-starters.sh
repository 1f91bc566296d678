#!/usr/bin/env bash
# Formats, lints and type-checks the Python and C starters. Maven and npm see to the others.
set -euo pipefail
cd "$(dirname "$0")/.."

for starters in games/*/src/main/resources/parlor/games/*/starters; do
  /usr/bin/black --quiet --check --diff --line-length 120 "$starters/player.py"
  /usr/bin/flake8 --max-line-length 120 --extend-ignore E203 "$starters/player.py"
  /usr/bin/mypy --strict --no-error-summary --cache-dir target/mypy "$starters/player.py"
  clang-format --dry-run --Werror "$starters/player.c"
  cc -std=c11 -Wall -Wextra -Wpedantic -Werror -fsyntax-only "$starters/player.c"
  javac -Xlint:all -Werror -d target/starters "$starters/Player.java"
done
