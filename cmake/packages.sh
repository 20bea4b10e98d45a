# shellcheck shell=bash disable=SC2034
# The system packages that ./run and .ci/run need, by their Debian and Ubuntu names.

build_packages=(g++ cmake ninja-build pkg-config nlohmann-json3-dev libfmt-dev libcli11-dev
  libpng-dev libsndfile1-dev libglfw3-dev libimgui-dev libstb-dev python3-glad libopenal-dev
  libgl1 libgl1-mesa-dri fonts-inter)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev python3-jsonschema xvfb xdotool)
benchmark_packages=(libbenchmark-dev)

install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of:" >&2
    echo "  $*" >&2
    return
  fi
  local package installed missing=() as_root=()
  installed=$(dpkg-query -W -f='${db:Status-Status} ${Package}\n')
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  if ((${#missing[@]} == 0)); then
    return
  fi
  echo "Installing missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # One broken source elsewhere on the machine need not stop the install.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
