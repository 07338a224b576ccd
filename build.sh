#!/usr/bin/env bash
# Installs the libraries that are missing, and builds build/bin/khamsin. It needs GCC 16 and CMake 4.4.
#   ./build.sh run [PROJECT]   also starts the editor
#   ./build.sh test            also runs every test
#   ./build.sh bench           also runs the benchmarks
#   ./build.sh install [ARG]   also installs, with the arguments of cmake --install
#   ./build.sh package         also makes build/khamsin_*.deb
#   ./build.sh setup           only installs, including the tools that .ci/run uses
set -euo pipefail

root=$(cd "$(dirname "$0")" && pwd)
readonly root toolchain=$root/build-toolchain
declare -ra build_packages=(
    binutils libc6-dev ninja-build pkg-config
    qt6-base-dev qt6-3d-dev libqt6opengl6-dev libqt6svg6 qt6-qpa-plugins fonts-dejavu-core
    qt6-l10n-tools qt6-translations-l10n
    libgl1-mesa-dri libglx-mesa0 libegl-mesa0
    libnoise-dev libhwy-dev libtbb-dev libzip-dev libbenchmark-dev
    libgdal-dev libisal-dev libopenexr-dev libtinygltf-dev
)
declare -ra test_packages=(xvfb xauth gdal-bin assimp-utils povray locales python3 desktop-file-utils groff-base)
declare -ra deb_packages=(dpkg-dev file)
declare -ra check_packages=(clang-22 clang-format-22 clang-tidy-22 shellcheck git)

at_least() { printf '%s\n' "$1" "$2" | sort --check=quiet --version-sort; }

# Sets CXX to the first compiler that is new enough. conda-forge's has to be told to use this system's headers.
find_gcc() {
    local -a command
    local compiler
    for compiler in "${CXX:-c++}" g++-16 g++ "x86_64-conda-linux-gnu-g++ --sysroot=/"; do
        read -ra command <<<"$compiler"
        at_least 16 "$("${command[@]}" -dumpversion 2>/dev/null)" && export CXX=$compiler && return
    done
    return 1
}

find_cmake() { at_least 4.4 "$(cmake --version 2>/dev/null | awk 'NR == 1 { print $3 }')"; }

find_toolchain() {
    PATH=$toolchain/bin:$PATH
    local missing=
    find_gcc || missing="GCC 16"
    find_cmake || missing+="${missing:+ and }CMake 4.4"
    [[ $missing ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "Khamsin needs $missing or later on PATH. With micromamba on PATH, this script gets what is missing." >&2
        echo "Nothing was installed. See docs/getting-started.md." >&2
        exit 1
    fi
    echo "Found no $missing. Getting GCC and CMake from conda-forge, into $toolchain."
    micromamba create --yes --prefix "$toolchain" --override-channels --channel conda-forge gxx_impl_linux-64=16 cmake=4.4
    # These would make the program load the toolchain's zlib, OpenSSL and so on in place of the system's.
    rm -f "$toolchain"/lib/gcc/*/*/specs
    hash -r
    find_gcc
}

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "Khamsin needs this system's equivalents of these Debian packages: $*" >&2
        return
    fi
    local -a missing=() as_root=()
    local package
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "There is no sudo here. Install them as root, and run this again." >&2; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

prepare() {
    find_toolchain
    install_missing "${build_packages[@]}" "$@"
}

build() {
    (cd "$root" && cmake --preset release --log-level=WARNING && cmake --build --preset release --target "$@")
}

with_display() {
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] || ! command -v xvfb-run >/dev/null; then
        "$@"
    else
        xvfb-run --auto-servernum --server-args='-screen 0 1600x1000x24' "$@"
    fi
}

case ${1:-build} in
build)
    prepare
    build installable
    ;;
run)
    prepare
    build installable
    exec "$root/build/bin/khamsin" "${@:2}"
    ;;
test)
    prepare "${test_packages[@]}"
    build all
    with_display ctest --test-dir "$root/build" --output-on-failure --timeout 600 "${@:2}"
    ;;
bench)
    prepare "${test_packages[@]}"
    build benchmarks
    with_display "$root/build/tests/benchmarks/benchmarks" "${@:2}"
    ;;
install)
    prepare
    build installable
    cmake --install "$root/build" "${@:2}"
    ;;
package)
    prepare "${deb_packages[@]}"
    build installable
    (cd "$root/build" && cpack)
    ;;
setup)
    prepare "${test_packages[@]}" "${deb_packages[@]}" "${check_packages[@]}"
    ;;
*)
    echo "usage: $0 [run [PROJECT] | test | bench | install | package | setup]" >&2
    exit 2
    ;;
esac
