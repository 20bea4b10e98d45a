# shellcheck shell=bash
# Gets what the web pages need, and builds them. ./run sources this.

emscripten_version=4.0.9
tools_folder=${XDG_CACHE_HOME:-$HOME/.cache}/rexbox

# Debian 12's Emscripten 3.1.6 lacks much of C++20's library.
has_emscripten() {
  local version
  version=$(emcc -dumpversion 2>/dev/null) && [[ $(printf '%s\n' 3.1.50 "$version" | sort -V | head -1) == 3.1.50 ]]
}

find_emscripten() {
  has_emscripten && return
  local prefix=$tools_folder/emscripten-$emscripten_version manager
  if [[ ! -f $prefix/.complete ]]; then
    manager=$(command -v micromamba || command -v conda) || {
      echo "The web pages need Emscripten 3.1.50 or later. Put its emcc on PATH (see" >&2
      echo "https://emscripten.org/docs/getting_started/downloads.html), or install micromamba or conda," >&2
      echo "and this will get it for you. Then run this again." >&2
      return 1
    }
    echo "Getting Emscripten $emscripten_version, about 2 GB, into $prefix" >&2
    rm -rf "$prefix"
    "$manager" create -y -q -p "$prefix" --override-channels -c conda-forge "emscripten=$emscripten_version" >&2
    touch "$prefix/.complete"
  fi
  export CONDA_PREFIX=$prefix PATH=$prefix/bin:$PATH
}

# find_source PACKAGE: prints the folder with its sources, which only a distribution's source package has.
find_source() {
  local folder=$tools_folder/$1 setting=REXBOX_${1^^}_SOURCE
  if [[ -n ${!setting-} ]]; then
    realpath "${!setting}"
    return
  fi
  if [[ ! -d $folder/source ]]; then
    rm -rf "$folder"
    mkdir -p "$folder/lists/partial"
    # A list of our own, so that the system's stays as it is.
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=/dev/null
      -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder/cache" -o "APT::Sandbox::User=$(id -un)")
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
      sort -u >"$folder/sources.list"
    "${apt[@]}" update >&2 || true
    (cd "$folder" && "${apt[@]}" source --download-only "$1" && dpkg-source -x "$1"_*.dsc unpacked &&
      mv unpacked source) >&2 || {
      echo "The editor's page needs the sources of $1, and apt could not get them. Run apt-get update," >&2
      echo "or set $setting to a checkout of them. Then run this again." >&2
      return 1
    }
    rm -rf "$folder/lists"
  fi
  echo "$folder/source"
}

# build_web ROOT PAGE...: "index" or "editor". In a subshell, so that PATH stays as it was.
build_web() (
  local checkout=$1 folder=$1/build-web name source settings
  shift
  read -ra settings <<<"${REXBOX_WEB_SETTINGS-}"
  find_emscripten
  if [[ $* == *editor* ]]; then
    settings=(-DREXBOX_OPTIMISE_EDITOR=ON "${settings[@]}")
    for name in imgui pugixml libyaml; do
      source=$(find_source $name)
      settings+=("-DREXBOX_${name^^}_SOURCE=$source")
    done
  fi
  local setup
  setup="$checkout $(command -v emcc)"
  [[ $(cat "$folder/setup" 2>/dev/null) == "$setup" ]] || rm -rf "$folder"
  if [[ ! -f $folder/build.ninja || ${#settings[@]} -gt 0 ]]; then
    emcmake cmake -S "$checkout" --preset web --log-level=WARNING "${settings[@]}" >/dev/null
    echo "$setup" >"$folder/setup"
  fi
  cmake --build "$folder" --target "${@/%/_page}" >&2
)

# install_web_checks ROOT: the npm packages that test and lint the pages. Emscripten brings Node.js.
install_web_checks() {
  command -v npm >/dev/null || find_emscripten
  local folder=$1/tests/web
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
    npm ci --prefix "$folder" --no-audit --no-fund >&2
}
