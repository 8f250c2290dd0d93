"""Work a formula out, in decimals, so that 0.1 + 0.2 is 0.3. Python never runs the formula."""

import ast
import decimal
import math
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from simpleeval import InvalidExpression, SimpleEval

from backends.errors import ToolError
from english.question import Question
from graph.tools.calculate.measures import Quantity, amount

LARGEST_POWER_OF_TEN = 100
_LARGEST_FACTORIAL = 69
# Every whole number up to the limit is exact. One beyond it is refused before it is computed.
_CONTEXT = decimal.Context(
    prec=LARGEST_POWER_OF_TEN + 10,
    Emax=LARGEST_POWER_OF_TEN,
    rounding=decimal.ROUND_HALF_UP,
    traps=[decimal.Overflow, decimal.DivisionByZero, decimal.InvalidOperation],
)
_PI = Decimal("3.1415926535897932384626433832795028841972")


class _Percent(Decimal):
    """As on a pocket calculator, adding one adds that share: 80 + 15% is 92."""


@contextmanager
def calculating() -> Iterator[None]:
    """Within this block numbers are limited in size, and a sum with no answer says why."""
    try:
        with decimal.localcontext(_CONTEXT):
            yield
    except (decimal.Overflow, OverflowError):
        raise ToolError(
            f"That is too large. I can go up to 10 to the power of {LARGEST_POWER_OF_TEN}."
        ) from None
    except ZeroDivisionError:
        raise ToolError("That has no answer, because it divides by zero.") from None
    except ArithmeticError:
        raise ToolError("That has no answer among the ordinary numbers.") from None
    except (InvalidExpression, SyntaxError, TypeError, ValueError, AttributeError) as error:
        # Pint's errors are of these kinds too.
        if type(error).__module__.startswith("pint"):
            raise ToolError("Those units don't go together in that sum.") from None
        raise Question(
            "I can't read that as a sum. What should I work out?", "expression"
        ) from None


def value_of(formula: str) -> Decimal | Quantity:
    names = {"pi": _PI, "e": Decimal(1).exp()}
    evaluator = SimpleEval(operators=_OPERATORS, functions=_FUNCTIONS, names=names)
    allowed = (ast.Expr, ast.Name, ast.UnaryOp, ast.BinOp, ast.Call)
    evaluator.nodes = {kind: evaluator.nodes[kind] for kind in allowed}
    evaluator.nodes[ast.Constant] = _constant
    # Parsed here, since the library would take the first of several statements.
    value = evaluator.eval(formula, ast.parse(formula.strip(), mode="eval").body)
    number = getattr(value, "magnitude", value)
    if not isinstance(number, Decimal):
        raise TypeError(formula)
    if not number.is_finite():
        raise ArithmeticError(formula)
    return value


def _constant(node: ast.Constant) -> Decimal | str:
    if isinstance(node.value, str):
        return node.value  # A unit.
    if not isinstance(node.value, int | float):
        raise TypeError(node.value)
    if math.isinf(node.value):
        raise OverflowError
    return +Decimal(str(node.value))


def _with_shares(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def apply(left: Any, right: Any) -> Any:
        if not isinstance(right, _Percent):
            return operation(left, right)
        if isinstance(left, _Percent):
            return _Percent(operation(left, right))
        return operation(left, left * Decimal(right))

    return apply


def _root(number: Decimal, degree: Decimal) -> Decimal:
    if degree % 2 and number < 0:
        return -_root(-number, degree)
    return number ** (1 / degree)


def _factorial(number: Decimal) -> Decimal:
    if number > _LARGEST_FACTORIAL:
        raise OverflowError
    if number < 0 or number % 1:
        raise ArithmeticError(number)
    return Decimal(math.factorial(int(number)))


def _floor(number: Decimal) -> Decimal:
    return Decimal(math.floor(number))


def _round(number: Decimal, places: Decimal = Decimal(0)) -> Decimal:
    return round(number, int(places))


def _total(first: Any, *others: Any) -> Any:
    return sum(others, first)


_OPERATORS = {
    ast.Add: _with_shares(operator.add),
    ast.Sub: _with_shares(operator.sub),
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: lambda left, right: _floor(left / right),
    ast.Mod: lambda left, right: left - right * _floor(left / right),
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "amount": amount,
    "percent": lambda number: _Percent(number / 100),
    "sqrt": lambda number: _root(number, Decimal(2)),
    "cbrt": lambda number: _root(number, Decimal(3)),
    "root": _root,
    "pow": operator.pow,
    "abs": abs,
    "round": _round,
    "floor": _floor,
    "ceil": lambda number: -_floor(-number),
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
    "sum": _total,
    "average": lambda *numbers: _total(*numbers) / len(numbers),
    "factorial": _factorial,
    "exp": Decimal.exp,
    "ln": Decimal.ln,
    "log": lambda number, base=Decimal(10): number.ln() / base.ln(),
    "log10": Decimal.log10,
    "log2": lambda number: number.ln() / Decimal(2).ln(),
}
