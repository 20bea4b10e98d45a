# shellcheck shell=bash disable=SC2034
# The system packages that ./run and .ci/run need, by their Debian and Ubuntu names.

build_packages=(g++ cmake ninja-build pkg-config nlohmann-json3-dev libfmt-dev libcli11-dev
  libpng-dev libsndfile1-dev libglfw3-dev libimgui-dev libstb-dev python3-glad libopenal-dev
  libpugixml-dev libturbojpeg0-dev libwebp-dev libutfcpp-dev libwebsocketpp-dev libfontconfig-dev
  libyaml-dev libgl1 libgl1-mesa-dri fonts-inter)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev python3-jsonschema xvfb xdotool
  x11-xkb-utils love)
benchmark_packages=(libbenchmark-dev)
web_packages=(dpkg-dev xz-utils)
packaging_packages=(dpkg-dev file)

# Ubuntu 22.04 and Debian 11 have glad 1, which makes another loader.
refuse_old_glad() {
  local version
  version=$(LC_ALL=C apt-cache policy python3-glad 2>/dev/null | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
  if [[ -n $version ]] && dpkg --compare-versions "$version" lt 2; then
    echo "Rexbox needs glad 2, but this system offers only $version. Nothing was installed." >&2
    echo "Use Debian 12, Ubuntu 24.04 or later, or see docs/install.md for a build without windows." >&2
    return 1
  fi
}

# Only `install` can be told to wait for apt's lock.
update_package_lists() {
  local output waited
  for ((waited = 0; waited < 600; waited += 2)); do
    # One broken source elsewhere on the machine need not stop the install.
    if output=$("$@" env LC_ALL=C apt-get update -qq 2>&1) || [[ $output != *"Could not get lock"* ]]; then
      [[ -z $output ]] || echo "$output" >&2
      return
    fi
    ((waited > 0)) || echo "Waiting for another program that is using apt..." >&2
    sleep 2
  done
}

install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's equivalents of:" >&2
    echo "  $*" >&2
    return
  fi
  [[ " $* " != *" python3-glad "* ]] || [[ $(dpkg-query -W -f='${Version}' python3-glad 2>/dev/null) == [2-9]* ]] ||
    refuse_old_glad || return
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
  update_package_lists "${as_root[@]}"
  # A new machine knows no versions until now.
  [[ " ${missing[*]} " != *" python3-glad "* ]] || refuse_old_glad || return
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -q -o DPkg::Lock::Timeout=600 --no-install-recommends "${missing[@]}" >&2
}
