# shellcheck shell=bash
# What ./run, ./check and .ci/run share. They source it from the project's root.

build_packages=(g++ cmake ninja-build ccache libboost1.81-dev libboost-json1.81-dev libcli11-dev libexpected-dev
  libfast-float-dev libfmt-dev libkainjow-mustache-dev libpcg-cpp-dev libqrcodegencpp-dev libsodium-dev
  libsqlite3-dev libsqlitecpp-dev libtomlplusplus-dev)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev chromium chromium-headless-shell fonts-dejavu-core
  fonts-liberation parallel poppler-utils python3 dpkg-dev file)
# clang-tidy reads bench/ too. clang builds the fuzzers.
lint_packages=(clang-19 libclang-rt-19-dev clang-format-19 shellcheck libbenchmark-dev python3-flake8 python3-mypy)
site_packages=(libdeflate-tools)
site_test_packages=(chromium-driver firefox-esr webkit2gtk-driver xvfb xauth)
oldest_node=18

say() { printf 'grapeshot: %s\n' "$*" >&2; }

fail() {
  say "$@"
  exit 1
}

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

on_debian_12() { grep -Eqsx '(VERSION|DEBIAN)_CODENAME=bookworm' /etc/os-release; }

installed() { dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -x installed >/dev/null; }

has_node() {
  command -v npm >/dev/null && node -e "process.exit(parseInt(process.versions.node) < $oldest_node ? 1 : 0)" 2>/dev/null
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_install() {
  local install=(apt-get install --yes --no-install-recommends --no-remove "$@")
  say "installing these Debian packages: $*"
  ((EUID == 0)) || command -v sudo >/dev/null || fail "there is no sudo here; as root, run: apt-get update && ${install[*]}"
  as_root apt-get update || say "the package lists could not all be updated; trying with those at hand"
  as_root env DEBIAN_FRONTEND=noninteractive "${install[@]}" && return
  if [[ $* == *libboost* ]] && installed libboost1.74-dev; then
    say "Grapeshot needs the headers of Boost 1.81, which cannot be installed beside those of Boost 1.74."
    say "Nothing was removed. This shows what would have to go, and asks before it does:"
    fail "  sudo apt-get install libboost1.81-dev libboost-json1.81-dev"
  fi
  fail "the packages could not be installed; the reason is above"
}

# Elsewhere than on Debian 12 nothing is installed, but the build is tried with what there is.
install_missing() {
  on_debian_12 || return 0
  local package missing=() wanted=("$@")
  has_node || wanted+=(nodejs npm ca-certificates)
  for package in "${wanted[@]}"; do
    installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}"
}

fail_for_want_of() {
  on_debian_12 && fail "the build could not be set up; the reason is above"
  say "Packages are installed for you only on Debian 12. Here, install Node.js $oldest_node or later with npm, and this"
  fail "system's equivalents of these (Boost 1.81 or later, CMake 3.25 or later), then try again: $*"
}

install_node_modules() {
  [[ package-lock.json -nt node_modules/.package-lock.json ]] || return 0
  say "installing the npm packages"
  npm ci --include=dev --no-audit --no-fund || fail "the npm packages could not be installed; the reason is above"
}

cached() { grep -Fqsx "$1" build/release/CMakeCache.txt; }

# configure ON|OFF: whether the tests are needed. Once on they stay on, so ./run and ./check share one build.
configure() {
  local flags=(-DBUILD_TESTING="$1")
  if [[ -f build/release/build.ninja ]] && cached "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD"; then
    if [[ $1 == OFF ]] || cached BUILD_TESTING:BOOL=ON; then return; fi
  else
    flags+=(--fresh)
  fi
  # Another compiler's new warnings should not stop a game.
  on_debian_12 || flags+=(-DGRAPESHOT_WERROR=OFF)
  cmake --preset release --log-level=WARNING "${flags[@]}"
}

# Says nothing when nothing is stale.
build() {
  cmake --build --preset release --target "$1" |
    { grep --line-buffered -Ev 'Re-checking globbed directories|^ninja: no work to do' || true; }
}

# set_up run|check|ci. It leaves standard input and output to the program.
set_up() (
  exec </dev/null >&2
  local packages=("${build_packages[@]}") testing=OFF target=grapeshot
  [[ $1 == run ]] || packages+=("${test_packages[@]}") testing=ON target=all
  [[ $1 != ci ]] || packages+=("${lint_packages[@]}" "${site_packages[@]}" "${site_test_packages[@]}")

  # Several runs may start at once, and only one may build.
  mkdir -p build
  exec 9>build/.lock
  if command -v flock >/dev/null; then flock 9; fi

  install_missing "${packages[@]}"
  has_node || fail_for_want_of "${packages[@]}"
  install_node_modules
  configure "$testing" || fail_for_want_of "${packages[@]}"
  build "$target" || fail "the build failed; the reason is above"
)
