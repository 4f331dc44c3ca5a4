#!/bin/bash
# Gradescope runs this once, as root, to build the autograder's image.
set -eu
source=${AUTOGRADER:-/autograder}/source

chmod +x "$source/stagecheck"
if ! "$source/stagecheck" --version; then
    echo "stagecheck was built for a newer system; choose a newer base image" >&2
    exit 1
fi

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y build-essential gcc-multilib cmake flex bison python3 python3-pip curl

# Outside root's home, where the unprivileged user could not reach it.
export RUSTUP_HOME=/opt/rust CARGO_HOME=/opt/rust
curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal --no-modify-path
