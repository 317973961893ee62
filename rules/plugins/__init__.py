"""Manifests, marketplaces, agents, commands, hooks and servers."""
