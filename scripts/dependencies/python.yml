# To build, lint and test the Python package. Debian lacks Gymnasium, ruff and scikit-build-core.
channels: [conda-forge]
dependencies:
  - python=3.11
  - cffi
  - gymnasium
  - mypy=2.3
  - numpy
  - pip
  - pytest
  - python-build
  - ruff=0.16
  - scikit-build-core
  - types-cffi
