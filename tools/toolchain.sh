# shellcheck shell=bash
# The programs that ./site and .ci/run take from conda-forge. They source this after set-up.sh.

toolchain=$PWD/build/toolchain

# conda_install FOLDER PACKAGE...: into a folder of the toolchain's, unless just those are there.
conda_install() {
  local prefix=$toolchain/$1
  shift
  [[ $(cat "$prefix/installed" 2>/dev/null) == "$*" ]] && return
  command -v micromamba >/dev/null ||
    fail "this needs micromamba on the PATH: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html"
  say "installing from conda-forge: $*"
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" ||
    fail "they could not be installed; the reason is above"
  echo "$*" >"$prefix/installed"
}

install_toolchain() {
  # CMakePresets.json names this version too.
  conda_install emscripten emscripten=4.0.9
  # The Binaryen that comes with it cannot optimise what it compiles.
  conda_install binaryen binaryen=121
}

# It has a Node and a Python of its own, so this is best kept to a subshell.
use_emscripten() {
  export PATH=$toolchain/emscripten/bin:$PATH EM_BINARYEN_ROOT=$toolchain/binaryen
}
