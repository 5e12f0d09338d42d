#!/bin/bash
# Installs what training needs, renders, trains and exports the detector. Run it again to resume. See docs/training.md.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/molus
python=$cache/training-env/bin/python

if ! "$python" -c 'import cv2, onnx, torch' 2>/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo "Training takes PyTorch from conda-forge, and needs micromamba on the PATH for that." >&2
    echo "It is one file: see https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html" >&2
    exit 1
  fi
  echo "Installing PyTorch, ONNX and OpenCV for Python in $cache/training-env"
  micromamba create --yes --prefix "$cache/training-env" --override-channels --channel conda-forge \
    python=3.11 'pytorch-cpu=2.10' 'onnx=1.21' 'py-opencv=4.13=headless*'
fi

build=${MOLUS_BUILD_DIR:-$root/build}
[ -f "$build/CMakeCache.txt" ] || "$root/molus.sh" run --version
cmake --build "$build" --target molus-simulate

# Without these, the allocator hands every large tensor back to the kernel, and a step takes far longer.
export MALLOC_TRIM_THRESHOLD_=2000000000 MALLOC_MMAP_THRESHOLD_=1000000000
exec "$python" "$root/datasets/training/train.py" --cache "$cache" --simulator "$build/molus-simulate" "$@"
