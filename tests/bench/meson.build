# Benchmarks: meson test --benchmark.
