# shellcheck shell=bash
# Shared by the scripts in this folder. All that it prints goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

# Exits with 3, as the judge does when it cannot do its job.
give_up() {
  say "$@"
  exit 3
}

# The version in the project() line of CMakeLists.txt.
judge_version() { sed -n 's/^project(judge VERSION \([^ ]*\) .*/\1/p' "$root/CMakeLists.txt"; }

# The name of the tarball for this processor, without its extension.
release_name() { echo "judge-$(judge_version)-linux-$(uname -m)"; }

# missing_packages LIST...: prints those of the lists in tools/packages/ that are not installed.
# A line of a list is a package, and then perhaps a pattern for the tests that need it.
missing_packages() {
  local wanted
  wanted=$(cd "$root/tools/packages" && cut -d' ' -f1 "${@/%/.txt}" | sort -u)
  if ! command -v dpkg-query >/dev/null; then
    say "this is not Debian or Ubuntu, so these are taken to be there: ${wanted//$'\n'/ }"
    return
  fi
  grep -vxFf <(
    dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p'
  ) <<<"$wanted" || true
}

apt_get() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  if ((EUID != 0)); then
    command -v sudo >/dev/null || return
    apt=(sudo "${apt[@]}")
  fi
  "${apt[@]}" "$@" >/dev/null </dev/null
}

install_by_name() {
  (($# > 0)) || return 0
  say "installing $*"
  apt_get update || say "some package lists could not be refreshed"
  apt_get install -y --no-install-recommends "$@" || give_up "as root, run: apt-get install $*"
}

# install_packages LIST...: installs what is missing of the lists.
install_packages() {
  local missing
  mapfile -t missing < <(missing_packages "$@")
  install_by_name "${missing[@]}"
}

# install_offered_packages LIST...: the same, but it passes over each package that this release
# lacks, and leaves their names in the array `lacking`.
install_offered_packages() {
  local package missing offered=()
  lacking=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]} > 0)) || return 0
  [[ -n $(apt-get indextargets) ]] || apt_get update ||
    give_up "as root, run: apt-get update && apt-get install ${missing[*]}"
  for package in "${missing[@]}"; do
    if [[ $(LC_ALL=C apt-cache policy "$package") == *Candidate:\ [0-9]* ]]; then
      offered+=("$package")
    else
      lacking+=("$package")
    fi
  done
  install_by_name "${offered[@]}"
}

# Ubuntu packages Chromium only as a snap; see tools/browser.
install_browser() {
  "$root/tools/browser" >/dev/null && return
  if grep -qsE '^ID(_LIKE)?=.*ubuntu' /etc/os-release; then
    install_packages browser-ubuntu
  else
    install_packages browser
  fi
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
  local folder=$1 generator=(-G Ninja)
  shift
  [[ -e $folder/CMakeCache.txt ]] && generator=()
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING "$@" >/dev/null </dev/null ||
    give_up "cmake failed; if the checkout has moved, delete $folder"
}

# compile_commands FOLDER file|command: prints that for each unit that has code of ours, with a
# null after each.
compile_commands() {
  python3 -c 'import json, sys
for unit in json.load(sys.stdin):
    if not unit["file"].endswith(("/resources.cpp", "/source_digest.cpp", "/empty.cpp")):
        print(unit[sys.argv[1]], end="\0")' "$2" <"$1/compile_commands.json"
}

# build FOLDER [TARGET...]
build() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}" >&2 </dev/null ||
    give_up "the build failed"
}
