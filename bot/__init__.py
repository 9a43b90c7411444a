"""The front ends, the settings, and the one place where the parts are put together."""

import os

# These libraries report to their makers unless told not to, and read the setting as they load.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("LANGSMITH_TRACING", "false")
