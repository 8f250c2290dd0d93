"""What a front end needs to show a draft's fields and have them edited."""

from graph.editing import DraftCard, DraftEdit
from graph.tools.forms import Field, FieldValue, Item

__all__ = ["DraftCard", "DraftEdit", "Field", "FieldValue", "Item"]
