# Every push is checked, built and tested. A tag such as v1.2.0 also publishes what was built.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref_type != 'tag' }}

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: Tests, linters and installs
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run

  sdist:
    name: Source distribution
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - name: Build and run it
        run: |
          python -m pip install dist/*.tar.gz
          hangwise _la___g -i es
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$(hangwise --version)" = "hangwise ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: dist-sdist
          path: dist

  wheels:
    name: Wheel for ${{ matrix.runner }} and Python ${{ matrix.python }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, macos-15-intel, macos-latest, windows-latest]
        # The first gives the abi3 wheel for every Python from 3.11. A free-threaded one needs its own.
        python: ["3.13", "3.14t", "3.15t"]
    env:
      FREE_THREADED: ${{ endsWith(matrix.python, 't') }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist --interpreter python${{ matrix.python }}
          manylinux: auto
      - run: python .ci/check_wheel.py dist/*.whl
      - name: Test the engine
        if: env.FREE_THREADED == 'false'
        # The Linux wheels are built in a container, whose target directory belongs to root.
        run: cargo test --locked --package hangwise-core --target-dir "$RUNNER_TEMP/target"
      - name: Test the installed wheel
        if: env.FREE_THREADED == 'false'
        run: |
          wheels=(dist/*.whl)
          python -m pip install --upgrade "pip>=25.1"
          python -m pip install --group test "${wheels[0]}[plot,xlsx,languages,gym,web]"
          python -m pytest --numprocesses auto -m "not browser"
      - name: Test the installed free-threaded wheel
        if: env.FREE_THREADED == 'true'
        # Not every extra has free-threaded wheels of its own, so these tests need none.
        run: |
          python -m pip install dist/*.whl pytest hypothesis
          python -m pytest tests/benchmark tests/optimal tests/project/test_threads.py
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.runner }}-${{ matrix.python }}
          path: dist

  publish:
    name: Publish to PyPI
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: [checks, sdist, wheels]
    runs-on: ubuntu-latest
    timeout-minutes: 15
    environment: pypi
    permissions:
      id-token: write # Trusted publishing: PyPI checks this token, so no password is stored.
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
