# conda env create -f environment.yml && conda activate fangtyven
# Then `fangtyven` or plain `jupyter lab` starts it, and `python tools/check.py` tests it.
name: fangtyven
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.16
  - jupyterlab>=4.6,<5
  - ipywidgets>=8.1,<9
  - nodejs>=20 # for `fangtyven site`
  - pip
  - pip:
      - -e .[test]
