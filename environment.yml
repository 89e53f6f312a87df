# Everything that the lessons use, with PostgreSQL, Java and Spark. See docs/install.md.
name: etl-lessons
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pip
  - postgresql
  - openjdk=17
  - pip:
      - --constraint constraints.txt
      - --editable .[sql,lakehouse,streams,orchestration,scale,spark,site,test]
