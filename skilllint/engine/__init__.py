"""Settings, the plugin registry, the run and the fix loop."""
