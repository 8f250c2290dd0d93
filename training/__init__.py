"""The planner's examples and its trainer."""
