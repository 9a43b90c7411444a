"""The games as pure functions over frozen models: no files, network, database, clock or model."""
