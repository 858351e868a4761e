#!/bin/sh
# Run `sh start.sh` where ./talekeep is refused, as on a stick that is mounted noexec or is
# formatted FAT. Only the programs are copied; the models are read from here.
set -e
here=$(cd "$(dirname "$0")" && pwd)
copy=${XDG_CACHE_HOME:-$HOME/.cache}/talekeep/program
mkdir -p "$copy"
for name in talekeep talekeep-window; do
	if [ ! -f "$here/$name" ]; then
		rm -f "$copy/$name"
	elif ! cmp -s "$here/$name" "$copy/$name"; then
		cp "$here/$name" "$copy/$name.$$"
		chmod 755 "$copy/$name.$$"
		mv "$copy/$name.$$" "$copy/$name"
	fi
done
TALEKEEP_PROGRAM_DIR=$here exec "$copy/talekeep" "$@"
