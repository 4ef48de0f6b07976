#!/usr/bin/env bash
# Builds www/pkg/ with the `wasm` profile and the wasm-opt flags of Cargo.toml.
set -euo pipefail

flags=(
  # Panic messages hold source paths, which must not tell where the module was built.
  "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo"
  "--remap-path-prefix=$(rustc --print sysroot)=rust"
  # Unrolled loops add weight and no speed.
  -Cllvm-args=-unroll-runtime=false
  -Cllvm-args=-unroll-threshold=0
)
# Parted by the unit separator, so that a path may hold spaces.
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
  wasm-pack --log-level error build --target web --profile wasm --no-pack \
  --out-dir www/pkg --out-name tempter -- --locked
