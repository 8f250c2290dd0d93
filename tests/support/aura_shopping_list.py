"""An AURA plug-in that keeps a shopping list in a text file."""

from aura import Example, Settings, tool


@tool(examples=[Example("We need more rice", {"item": "rice"})])
def shopping_add(item: str) -> str:
    """Put something on the shopping list."""
    with (Settings().home / "shopping.txt").open("a", encoding="utf-8") as file:
        print(item, file=file)
    return f"I put {item} on the shopping list."


@tool(reads_only=True, examples=[Example("What's on my shopping list?", {})])
def shopping_read() -> str:
    """Read out the shopping list."""
    path = Settings().home / "shopping.txt"
    items = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return f"You need {', '.join(items) or 'nothing'}."


TOOLS = [shopping_add, shopping_read]
