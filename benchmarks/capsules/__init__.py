"""The capsule league's targets."""
