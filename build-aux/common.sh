# shellcheck shell=bash
# What build-aux/run, build-aux/test and .ci/run share. Source it; it changes no directory.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=${BAYESDECIDE_BUILD_DIR:-$root/_build}

# Debian 12's names.
packages=(
  # To build and install
  gcc libc6-dev meson ninja-build pkgconf gettext libxml2-utils desktop-file-utils shared-mime-info
  libgtk-4-dev libgtk-4-bin libadwaita-1-dev libjansson-dev libcsv-dev
  # To look right
  adwaita-icon-theme librsvg2-common fonts-cantarell fonts-dejavu-core
  # To test
  xvfb xauth xdotool dbus at-spi2-core libatspi2.0-dev poppler-utils locales
)

# Installs those of the named packages that are missing.
install_packages() {
  local package missing=() as_root=()

  if ! command -v apt-get >/dev/null; then
    echo "BayesDecide needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi
  for package; do
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Usage: build_targets NINJA-TARGET...
build_targets() {
  install_packages "${packages[@]}"
  [[ -f $build/build.ninja ]] || meson setup "$build" "$root"
  ninja -C "$build" "$@"
}
