import pytest
from mcp import types

from graph.tools.mcp_tools import McpRead
from graph.tools.schema import schema_of


def offering(properties):
    schema = {"type": "object", "properties": properties}
    return McpRead(None, types.Tool(name="trip", input_schema=schema), "trip")


def test_a_reference_to_another_property_is_inlined():
    place = {"type": "object", "properties": {"city": {"type": "string", "maxLength": 9}}}
    properties = {
        "from/to": {"anyOf": [place]},
        "back": {"$ref": "#/properties/from~1to/anyOf/0", "description": "The way home"},
    }
    back = schema_of(offering(properties))["properties"]["back"]
    assert (back["properties"], back["description"]) == (
        {"city": {"type": "string"}},
        "The way home",
    )


def test_a_reference_to_another_document_is_refused():
    with pytest.raises(LookupError):
        schema_of(offering({"place": {"$ref": "place.json#/city"}}))
