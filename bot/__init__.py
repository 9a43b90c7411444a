"""The front ends, the settings, and the one place where the parts are put together."""

import os

# These libraries report to their makers unless told not to, and read the setting as they load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("LANGSMITH_TRACING", "false")

# The matrices are small and requests run side by side, so numpy's own threads only get in the way.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
