#!/usr/bin/env bash
# The Python package builds into a wheel, by way of its source archive. Installed in a new
# environment outside the checkout, it passes its tests, and its examples and benchmark run.
source "$(dirname "$0")/../common.sh"

scripts/dependencies.sh python
scripts/build.sh duru batch_loop
root=$PWD
python=$root/build/environments/python/bin/python
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$python" -m build --no-isolation --outdir "$work" >"$work/log" 2>&1 || { cat "$work/log" && exit 1; }

# It sees NumPy and the other tools of the environment that it comes from, which has no duru.
"$python" -m venv --system-site-packages --without-pip "$work/venv"
cp -r pyproject.toml python/tests examples docs "$work"
cd "$work"
export PATH=$work/venv/bin:$PATH DURU=$root/build/duru PYTHONNOUSERSITE=1 OPENBLAS_NUM_THREADS=1
unset PYTHONPATH LD_LIBRARY_PATH
python -m pip install --quiet --no-index ./*.whl

python -m pytest --quiet tests
python "$root/bench/batch.py" "$root/build/batch_loop" 10 >/dev/null
