"""The general model's jobs in a plan. Each is one short call, whose output code then checks."""

from graph.reasoners.planner.general.model import GeneralModel, read_openings

__all__ = ["GeneralModel", "read_openings"]
