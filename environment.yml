# A real QGIS, with all that the tests, checks and benchmarks need. The Makefile builds it.
channels:
  - conda-forge
dependencies:
  - qgis=3.44
  - charset-normalizer
  - geopandas
  - matplotlib-base
  - networkx
  - numpy
  - openpyxl
  - pyproj
  - scipy
  - shapely
  - pytest
  - scikit-learn  # for the random-forest baseline only
  - pip
  - pip:
      - hypothesis
      - mypy==2.5.0
      - pytest-qgis==5.0.2
      - qgis-stubs==0.5.0
      - ruff==0.17.8
