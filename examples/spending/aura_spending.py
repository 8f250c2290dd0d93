"""An AURA plug-in that keeps track of what you spend, in a text file."""

from aura import Example, Settings, tool


@tool(examples=[Example("I spent 12 dollars on lunch", {"amount": 12, "purpose": "lunch"})])
def spending_add(amount: float, purpose: str) -> str:
    """Record money that was spent."""
    with (Settings().home / "spending.txt").open("a", encoding="utf-8") as file:
        print(amount, *purpose.split(), file=file)
    return f"I recorded {amount:.2f} for {purpose}."


@tool(reads_only=True, examples=[Example("How much have I spent?", {})])
def spending_total() -> str:
    """Say how much has been spent in all."""
    path = Settings().home / "spending.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return f"You have spent {sum(float(line.split()[0]) for line in lines):.2f}."


TOOLS = [spending_add, spending_total]
