#!/usr/bin/env bash
# Makes FOLDER/half-played.db: each tournament file in FOLDER, as the given launcher would leave it when interrupted.
set -euo pipefail
parlor=$(realpath "${1:?usage: make-half-played.sh LAUNCHER FOLDER}")
folder=$(realpath "${2:?usage: make-half-played.sh LAUNCHER FOLDER}")
PARLOR_HOME=$(mktemp -d)
export PARLOR_HOME
trap 'rm -r "$PARLOR_HOME"' EXIT

for file in "$folder"/*.toml; do
  "$parlor" tournament "$file" --quiet >/dev/null
done

# Only finished games are stored, so deleting the later ones gives what an interruption leaves.
sqlite3 -bail "$PARLOR_HOME/parlor.db" <<SQL
create temp table later as select tournament, number from games as game
  where 2 * (number + 1) > (select count(*) from games where tournament = game.tournament);
delete from seats where (tournament, game) in later;
delete from games where (tournament, number) in later;
update tournaments set source = replace(source, '$folder/', ''), definition = json_set(definition, '$.base', '');
vacuum into '$folder/half-played.db';
SQL
