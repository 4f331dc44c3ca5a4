#!/bin/bash
# Gradescope runs this as root for each submission. The submission itself runs as nobody.
set -eu
cd "${AUTOGRADER:-/autograder}"

# This stands unless the grader gets to the end, so there is a result however the run is cut short.
mkdir -p results
cp source/ungraded.json results/results.json

# The tests, the answers and the results are all in here.
chmod 700 .
chmod +x source/stagecheck

if [ -d /opt/rust ]; then
    export RUSTUP_HOME=/opt/rust PATH=/opt/rust/bin:$PATH
fi
if timeout --kill-after=5 "$(cat source/seconds)" \
    source/stagecheck grade --stage "$(cat source/stage)" --rubric source/rubric.toml \
    --single submission --out graded --export gradescope --disposable --as-user nobody; then
    cp graded/reports/submission/results.json results/results.json
fi
