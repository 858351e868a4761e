#!/usr/bin/env bash
# install.sh [remove]: the work of `make install` and `make uninstall`. PREFIX and DESTDIR come
# through the environment, so that make never splits them at a space.
set -euo pipefail
prefix=$(realpath -ms -- "${PREFIX/#\~/$HOME}")
root=${DESTDIR:-}$prefix
program=$root/bin/talekeep
entry=$root/share/applications/talekeep.desktop
icon=$root/share/icons/hicolor/scalable/apps/talekeep.svg
licences=$root/share/doc/talekeep/THIRD-PARTY-LICENSES.txt

if [[ ${1:-} == remove ]]; then
	rm -f "$program" "$entry" "$icon" "$licences"
	[[ ! -d ${licences%/*} ]] || rmdir "${licences%/*}"
	echo "Talekeep is removed. Its worlds and models are kept." >&2
	exit
fi

install -D -m 755 build/cache/install/talekeep "$program"
install -D -m 644 build/icon.svg "$icon"
install -D -m 644 build/cache/release/linux/THIRD-PARTY-LICENSES.txt "$licences"
install -D -m 644 build/package/talekeep.desktop "$entry"
# A desktop entry escapes these once for the quotes and once more for the file.
printf 'Exec="%s"\n' "$(sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g' <<<"$prefix/bin/talekeep")" >>"$entry"
echo "Installed $program" >&2
