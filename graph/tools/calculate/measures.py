"""Amounts with units, and their conversion. Pint takes long to load, so it waits for the first."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from backends.errors import ToolError
from english.question import Question
from english.sums.formulas import not_understood
from english.sums.units import Unit, say_unit, unit_in
from english.sums.wording import without_noise

Quantity = Any  # Pint's.

_OTHER_SCALE = {"degree_Celsius": "degree_Fahrenheit", "degree_Fahrenheit": "degree_Celsius"}


@dataclass(frozen=True)
class Measure:
    number: Decimal
    unit: Unit


def amount(number: Decimal, words: str) -> Quantity:
    if not (unit := unit_in(words)):
        raise not_understood(words)
    return _quantity(number, unit)


def measure_of(quantity: Quantity) -> Measure:
    """In its own units, less those that cancel out."""
    if len(list(quantity.unit_items())) > 1:
        quantity = quantity.to_reduced_units()
    powers = dict(quantity.unit_items())
    if any(power != int(power) for power in powers.values()):
        raise ToolError("I can't take that root of a unit.")
    unit = {name.removeprefix("delta_"): int(power) for name, power in powers.items()}
    return Measure(Decimal(quantity.magnitude), unit)


def converted(quantity: Quantity, words: str) -> list[Measure]:
    """ "Feet and inches" gives two measures, of which only the last has a fraction."""
    *larger, smallest = [_wanted(each) for each in words.split(" and ")]
    left, measures = without_noise(_magnitude(quantity, smallest)), []
    for unit in larger:
        size = without_noise(_magnitude(_quantity(Decimal(1), unit), smallest))
        # Rounded as it will be said, so that there is no "5 feet and about 12 inches".
        count = round(left, 2) // size
        left = max(abs(left) - abs(count) * size, Decimal(0)) if count else left
        measures.append(Measure(count, unit))
    return [*measures, Measure(left, smallest)]


def _wanted(words: str) -> Unit:
    if unit := unit_in(words.strip()):
        return unit
    raise Question(f"I don't know the unit “{words}”. Which unit do you want?", "unit")


def _magnitude(quantity: Quantity, wanted: Unit) -> Decimal:
    given = measure_of(quantity)
    if given.unit == {"degree": 1} and (scale := _OTHER_SCALE.get(next(iter(wanted)))):
        quantity = _quantity(given.number, {scale: 1})
    elif any(name.startswith("delta_") for name, _ in quantity.unit_items()):
        # A difference of 9 degrees Fahrenheit is one of 5 degrees Celsius.
        wanted = {f"delta_{k}" if k in _OTHER_SCALE else k: power for k, power in wanted.items()}
    target = _quantity(Decimal(1), wanted)
    # Beside a volume, ounces are fluid ones.
    if given.unit == {"ounce": 1} and target.check("[volume]"):
        quantity = _quantity(given.number, {"fluid_ounce": 1})
    elif wanted == {"ounce": 1} and quantity.check("[volume]"):
        target = _quantity(Decimal(1), {"fluid_ounce": 1})
    if quantity.dimensionality == target.dimensionality:
        return Decimal(quantity.to(target.units).magnitude)
    kinds = [kind for kind in ("[mass]", "[volume]") if quantity.check(kind) or target.check(kind)]
    why = "that depends on the ingredient" if len(kinds) == 2 else "they measure different things"
    raise ToolError(f"I can't turn {say_unit(given.unit)} into {say_unit(wanted)}: {why}.")


def _quantity(number: Decimal, unit: Unit) -> Quantity:
    return _registry().Quantity(number, _registry().UnitsContainer(unit))


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Decimal)
