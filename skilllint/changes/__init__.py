"""The one way to write: a Plan, the applier, the journal and undo."""
