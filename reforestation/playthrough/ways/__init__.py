"""The ways to play a level, a module each. docs/architecture.md says how to add one."""
