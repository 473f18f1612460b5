#!/usr/bin/env bash
# fetch_sources.sh FOLDER PACKAGE...
# Unpacks the source of each installed Debian package into FOLDER/SOURCE_NAME. The version is the installed one, so
# that cross-compiled programs write the same bytes as this machine's. apt runs on lists of its own in FOLDER/apt, and
# the system's settings are only read.
set -euo pipefail

mkdir -p "$1"
cd "$1"
shift

options=(
    -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt/cache" -o "APT::Sandbox::User=$(id -un)"
    -o Dir::Etc::Trusted=/usr/share/keyrings/debian-archive-keyring.gpg)

# apt itself reads the one-line and the deb822 settings. Vendors' archives are told from Debian's by their suites.
list_archives() {
    local suites
    suites="($(. /etc/os-release && echo "${VERSION_CODENAME:-sid}")|(old)*stable|testing|unstable|sid)"
    # shellcheck disable=SC2016 # These are apt's variables.
    apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
        grep -E " $suites(-updates|-security)? main\$" | sort -u
}

update() {
    mkdir -p apt/lists/partial apt/cache
    if ! list_archives >apt/sources.list; then
        echo "apt's settings name no Debian archive to take source packages from" >&2
        exit 1
    fi
    apt-get -qq "${options[@]}" update || echo "Going on with the archives that answered" >&2
}

# Debian's revisions of one upstream release write the same bytes, so any will do if the installed one has gone.
same_release() {
    echo "$2"
    apt-cache "${options[@]}" showsrc --only-source "$1" | sed -n 's/^Version: //p' | grep -F "${2%-*}-" | grep -vxF "$2"
}

# unpack NAME VERSION
unpack() {
    local version
    for version in $(same_release "$@"); do
        rm -rf "$1" download
        mkdir download
        (cd download && apt-get -qq "${options[@]}" source --download-only --only-source "$1=$version" >/dev/null) ||
            continue
        # apt has checked the files against the archive's signed index.
        dpkg-source -q --no-check --no-copy -x download/*.dsc "$1" || exit
        rm -rf download
        echo "Unpacked $1 $version" >&2
        return 0
    done
    return 1
}

updated='' status=0
for package in "$@"; do
    read -r name version < <(dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package")
    [[ -f $name.version && $(<"$name.version") == "$version" ]] && continue
    [[ $updated ]] || update
    updated=1
    rm -f "$name.version"
    if unpack "$name" "$version"; then
        echo "$version" >"$name.version"
    else
        echo "The archive does not give the source of $package $version" >&2
        status=1
    fi
done
exit $status
