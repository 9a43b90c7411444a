"""Magic's benchmarks."""
