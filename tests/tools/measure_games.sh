#!/usr/bin/env bash
# Draws games in fonts that the reader was not trained on, into build/games, and scores it on them.
# The fonts' Debian packages are unpacked there too: nothing is installed.
set -euo pipefail
cd "$(dirname "$0")/../.."
work=build/games
mkdir -p "$work/fonts"

fonts=()
while read -r package regular bold; do
    folder=$work/fonts/$package
    [ -d "$folder" ] ||
        (cd "$work/fonts" && apt-get -qq download "$package" && dpkg -x "$package"_*.deb "$package")
    for name in "$regular" "$bold"; do
        fonts+=("$(find "$folder" -type f -name "$name" | LC_ALL=C sort | tail -n 1)")
    done
done < <(tail -n +2 tests/synthetic/fonts.tsv)

# draw KIND COUNT SIDE
draw() {
    rm -rf "${work:?}/$1"
    mkdir -p "$work/$1"
    build/tests/synthetic/make_pictures "$work/$1" "$1" 1000 "$2" "$3" "${fonts[@]}" >"$work/$1/labels.tsv"
}

ninja -C build pencilmark tests/synthetic/make_pictures >&2
draw game 500 1300
draw game-photo 300 1000
python3 tests/tools/score_pictures.py "$work/game" "$work/game-photo"
