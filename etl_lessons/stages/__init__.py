"""What the pipelines share: reading files, parsing values, writing, and the run summary."""
