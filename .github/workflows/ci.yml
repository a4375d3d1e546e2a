name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The script installs Debian's packages, and a newer Rust would bring new lints.
    container:
      image: rust:1.95-bookworm
      # For the network namespace in which the test cluster runs.
      options: --cap-add SYS_ADMIN --cap-add NET_ADMIN
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup component add clippy rustfmt
      - run: bash .ci/run
