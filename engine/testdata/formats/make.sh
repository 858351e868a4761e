#!/bin/bash
# make.sh TALEKEEP writes N.zip here, where N is the format of that program's worlds. It needs curl,
# jq, sqlite3 and zip, and TALEKEEP_MODEL and TALEKEEP_EMBEDDER. Never make an existing fixture again:
# it stands for the files that players have.
set -euo pipefail
talekeep=$(realpath "$1")
here=$(dirname "$(realpath "$0")")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
export TALEKEEP_DATA=$work/data

printf '# The Drowned Mill\n\n## The Wheel\n\nA heron nests in the broken wheel.\n\n## Подвал\n\nПод мешками спрятан люк. 地窖里有一扇暗门。\n' >mill.md
echo '{"name": "Wren", "description": "A ferry guide.", "personality": "Dry.", "first_mes": "Mind the stones."}' >wren.json
printf '%s\n' '{"user_name": "Ada", "character_name": "Wren"}' '{"name": "Wren", "is_user": false, "mes": "I buried a thimble under the ferry."}' >chat.jsonl
"$talekeep" new mill --ruleset coc7 --preset quick --seed 1
"$talekeep" import mill mill.md wren.json chat.jsonl
"$talekeep" play mill </dev/null
format=$(sqlite3 data/worlds/mill.db 'SELECT max(version_id) FROM goose_db_version')

coproc "$talekeep" serve --addr 127.0.0.1:0 --json
read -r address <&"${COPROC[0]}"
api=$(jq -r .url <<<"$address")api/worlds/mill
curl -fsS -X PUT "$api/pipeline" --json '{"revision": 0, "overrides": {"stages": {"narration": {"length": 60}}}}' >/dev/null
curl -fsS "$api/studio" | jq '{version, card: (.cards[0] + {description: "Freshly whitewashed."})}' | curl -fsS "$api/studio/write" --json @-
kill "$COPROC_PID"
wait

"$talekeep" state mill --json >opening.json
printf '%s\n' 'I ask Wren about the heron.' '/check Listen' '/regen' 'I hum a tune.' '/undo' | "$talekeep" play mill --json >/dev/null
"$talekeep" search mill heron >/dev/null
"$talekeep" state mill --json >state.json
"$talekeep" save mill mill.talekeep

"$talekeep" new party --pack party --seed 1
"$talekeep" state party --json >party-opening.json
"$talekeep" simulate party --ticks 12 --no-model >/dev/null
"$talekeep" state party --json >party-state.json
"$talekeep" save party party.talekeep
zip -9jX "$here/$format.zip" data/worlds/mill.db ./*.talekeep ./*opening.json ./*state.json
