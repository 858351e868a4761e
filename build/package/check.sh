#!/usr/bin/env bash
# Tries the downloads in build/dist as a player would meet them: with no network, an empty home
# folder, and paths that hold spaces, Cyrillic and Chinese. `make test-dist` builds them first.
#
# Usage: check.sh [archive] [clone] [wine]. REUSE=1 lends the clone this checkout's downloads.
set -euo pipefail
cd "$(dirname "$0")/../.."
repository=$PWD
dist=$repository/build/dist
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

say() { echo "== ${SECONDS}s $*"; }

# fresh NAME makes an empty home folder, and an empty folder for the game.
fresh() {
	home="$scratch/$1/дом 家"
	place="$scratch/$1/Мои игры 我的游戏"
	mkdir -p "$home" "$place"
	cd "$place"
}

# offline COMMAND... runs in a network namespace of its own, with none of this shell's variables.
isolate=(unshare -rnm)
offline() { "${isolate[@]}" env -i HOME="$home" PATH="$PATH" LANG=C.UTF-8 "$@"; }

# holds EXPRESSION passes if it is true of `last`, the last line of JSON on standard input.
holds() {
	node -e '
		const text = require("fs").readFileSync(0, "utf8").trim();
		const last = JSON.parse(text.split("\n").at(-1));
		const check = (name) => last.checks.find((c) => c.name === name);
		if (!eval(process.argv[1])) throw new Error(`not true: ${process.argv[1]}\n${text}`);' "$1"
}

# plays COMMAND... plays a turn of the world "мир", whose prose must be the model's own.
plays() {
	echo "I look around" | "$@" play мир --json |
		holds 'last.turn === 1 && last.narration && last.stages.some((s) => s.stage === "narration" && s.output_tokens && !s.fallback)'
}

# shows WIDTH COMMAND... passes once a window called Talekeep appears whose width passes a test,
# which tells the game from a message box.
shows() {
	# shellcheck disable=SC2016
	offline xvfb-run -a -s '-screen 0 1280x800x24' bash -c '
		"${@:2}" &>/dev/null &
		trap "kill $! 2>/dev/null" EXIT
		eval "$(timeout 90 xdotool search --sync --onlyvisible --name "^Talekeep$" getwindowgeometry --shell)"
		((WIDTH && WIDTH $1))' - "$@"
}

archive() {
	(cd "$dist" && sha256sum --quiet --check SHA256SUMS)
	fresh archive
	tar -xzf "$dist/talekeep-linux-x64-offline.tar.gz" --strip-components=1
	[[ -z $(find . -type l) && -s models/LICENSES.txt ]]
	[[ $(ldd talekeep) != *gtk* ]]
	offline ./talekeep licenses | grep -c 'SIL OPEN FONT LICENSE' >/dev/null

	say "four copies start together, and unpack one runtime"
	local copies=() copy
	for _ in 1 2 3 4; do
		offline ./talekeep doctor --json | holds 'last.ok && check("embedder").status === "ok"' &
		copies+=($!)
	done
	for copy in "${copies[@]}"; do wait "$copy"; done
	[[ $(find "$home" -name libllama.so | wc -l) == 1 ]]

	say "the offline edition plays with no flag, after a library is damaged"
	truncate -s 1000 "$home"/.cache/talekeep/runtime/*/libllama.so
	offline ./talekeep new мир --preset quick >/dev/null
	plays offline ./talekeep

	say "it starts from a stick that is read-only and noexec, and without a home folder"
	# shellcheck disable=SC2016
	offline sh -c 'mount --bind "$PWD" "$PWD" && mount -o remount,bind,ro,noexec "$PWD" && cd "$PWD" &&
		! ./talekeep --version 2>/dev/null && sh start.sh doctor --json' | holds 'last.ok && /smol-135m/.test(check("models").detail)'
	offline env -u HOME ./talekeep --data "$scratch/data" doctor --json | holds 'last.ok'

	say "a click opens the window, or a box with the address for a browser, or with what is wrong"
	shows '> 1000' ./talekeep
	rm talekeep-window
	shows '< 1000' env BROWSER=true ./talekeep
	truncate -s 1000000 models/smol-135m.gguf
	shows '< 1000' ./talekeep
}

clone() {
	fresh clone
	local clone="$scratch/клон 克隆" lent=()
	git clone --quiet "file://$repository" "$clone"
	if [[ -n ${REUSE:-} ]]; then
		mkdir "$clone/build/cache"
		cp "$repository"/build/cache/*.tgz "$clone/build/cache"
		ln -s "$repository/frontend/node_modules" "$clone/frontend/node_modules"
		lent=(--old-file frontend/node_modules/.package-lock.json)
	fi
	make -C "$clone" "${lent[@]}" install PREFIX="$place"
	rm -rf "$clone"

	say "installed from a clone that is gone, it plays on a model that LM Studio holds"
	install -D "$repository/build/cache/models/smol-135m.gguf" "$home/.lmstudio/models/someone/Smol-GGUF/Smol-Q8_0.gguf"
	offline bin/talekeep new мир --preset quick >/dev/null
	plays offline bin/talekeep
	make -C "$repository" uninstall PREFIX="$place"
	[[ -z $(find . -type f) ]]
}

wine() {
	# Wine's server outlives each command, so they all share one namespace.
	if [[ -z ${ISOLATED:-} ]]; then
		ISOLATED=1 "${isolate[@]}" "$repository/build/package/check.sh" wine
		return
	fi
	isolate=()
	fresh wine
	trap 'offline wineserver --kill || true; rm -rf "$scratch"' EXIT
	unzip -q "$dist/talekeep-windows-x64-offline.zip"
	cd talekeep-*
	# "n" refuses Wine's own C++ runtime, so the DLLs that the program carries have to serve.
	local wine=(env WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winebrowser.exe=;msvcp140,vcruntime140,vcruntime140_1=n' wine)
	offline "${wine[@]}" wineboot --init &>/dev/null
	# Go needs a function that Wine 8 lacks, and that Windows has had since version 10.
	if [[ ! -e $home/.wine/drive_c/windows/system32/bcryptprimitives.dll ]]; then
		printf 'EXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >"$scratch/prng.def"
		x86_64-w64-mingw32-gcc -shared -nostdlib -Wl,-e,0 "$scratch/prng.def" -o "$home/.wine/drive_c/windows/system32/bcryptprimitives.dll"
	fi

	say "the Windows programs create a world and import a PDF"
	offline "${wine[@]}" talekeep-console.exe doctor --json | holds 'last.ok && last.platform === "windows/amd64"'
	offline "${wine[@]}" talekeep-console.exe new мир --preset quick >/dev/null
	cp "$repository/build/package/sample.pdf" "книга 书.pdf"
	offline "${wine[@]}" talekeep.exe import мир "книга 书.pdf" --as rules --json | holds 'last[0].sections > 0'
	offline "${wine[@]}" talekeep-console.exe search мир lighthouse --json | holds '/brass key/.test(last[0].text)'
	say "and play a turn"
	plays offline "${wine[@]}" talekeep.exe

	say "with no console, a box shows a failure; with no WebView2, it gives the address for a browser"
	offline wineserver --kill || true
	shows '< 1000' "${wine[@]}" start /wait talekeep.exe state nowhere
	offline wineserver --kill || true
	shows '< 1000' "${wine[@]}" start /wait talekeep.exe
}

(($#)) || set -- archive clone wine
for check; do
	[[ -n ${ISOLATED:-} ]] || say "$check"
	case $check in
	archive | clone | wine) "$check" ;;
	*) echo "check.sh: there is no check called $check" >&2 && exit 2 ;;
	esac
done
[[ -n ${ISOLATED:-} ]] || say "all passed"
