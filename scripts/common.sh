# Shared by the scripts in this folder: which packages each job needs, and how to get them and build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

play_packages=(g++ cmake ninja-build libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev libfmt-dev
    libcli11-dev libutfcpp-dev nlohmann-json3-dev fonts-comic-neue fonts-dejavu-core libgl1-mesa-dri
    libpugixml-dev zlib1g-dev libzstd-dev libb64-dev libzip-dev)
test_packages=("${play_packages[@]}" catch2 python3 xvfb xauth xdotool x11-xkb-utils tiled)
lint_packages=("${test_packages[@]}" clang-format clang-tidy flake8 mypy)
header_packages=(libcli11-dev libutfcpp-dev nlohmann-json3-dev catch2)
windows_packages=("${header_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build dpkg-dev
    fonts-comic-neue fonts-dejavu-core librsvg2-bin icoutils)

# Installs whichever of these Debian packages are missing. Without apt it can only name them, if the build fails.
need_packages() {
    wanted_packages=("$@")
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0

    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 || echo "The package lists could not be refreshed; using the old ones." >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure PRESET [CMAKE ARGUMENTS]. Quiet unless it fails.
configure() {
    local output
    if ! output=$(cmake -S "$root" --preset "$@" 2>&1); then
        echo "$output" >&2
        name_packages >&2
        exit 2
    fi
}

# configure_for_windows [CMAKE ARGUMENTS]. The first time, it builds the libraries.
configure_for_windows() {
    need_packages "${windows_packages[@]}"
    INKHOP_WINDOWS_LIBRARIES=$("$root/scripts/windows/libraries")
    export INKHOP_WINDOWS_LIBRARIES
    configure windows "$@"
}

# For a system without apt.
name_packages() {
    if command -v dnf >/dev/null; then
        echo "Try: sudo dnf install gcc-c++ cmake ninja-build SDL2-devel SDL2_image-devel SDL2_ttf-devel" \
            "SDL2_mixer-devel fmt-devel cli11-devel utf8cpp-devel json-devel pugixml-devel zlib-devel libzstd-devel" \
            "libb64-devel libzip-devel comic-neue-fonts dejavu-sans-fonts catch-devel"
    elif command -v pacman >/dev/null; then
        echo "Try: sudo pacman -S --needed gcc cmake ninja sdl2-compat sdl2_image sdl2_ttf sdl2_mixer fmt cli11 utf8cpp" \
            "nlohmann-json pugixml zlib zstd libb64 libzip ttf-dejavu catch2, and ttf-comic-neue from the AUR"
    elif command -v brew >/dev/null; then
        echo "Try: brew install cmake ninja sdl2 sdl2_image sdl2_ttf sdl2_mixer fmt cli11 utf8cpp nlohmann-json" \
            "pugixml zstd libb64 libzip catch2 font-comic-neue font-dejavu"
    else
        echo "Inkhop needs these packages, by their Debian names: ${wanted_packages[*]}"
    fi
}

# build PRESET [TARGETS]. Progress goes to standard error, which leaves standard output to the program.
build() {
    local preset=$1
    shift
    cmake --build "$root/build/$preset" --parallel "$(cores)" ${1:+--target "$@"} | { grep --line-buffered -Ev '^ninja: no work|Re-checking globbed' || true; } >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}
