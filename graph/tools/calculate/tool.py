"""The tool that does sums, which a language model only guesses at."""

from decimal import Decimal
from typing import Annotated

from backends.errors import ToolError
from english.question import Question
from english.sums.formulas import Sum, sum_in
from english.sums.money import MixedCurrenciesError
from english.sums.units import say_unit, unit_in
from english.sums.wording import say_money, say_number, without_noise
from english.words import listed
from graph.tools.arguments import about
from graph.tools.calculate.arithmetic import calculating, value_of
from graph.tools.calculate.days import dates_in, time_between
from graph.tools.calculate.measures import Measure, converted, measure_of
from graph.tools.context import Situation
from graph.tools.protocol import ReadTool, Result

MAX_LENGTH = 300


class Calculate(ReadTool):
    """Work out a sum, convert units, or count the days between dates. Not for exchange rates."""

    name = "calculate"

    def run(
        self,
        situation: Situation,
        expression: Annotated[str, about("Such as (12 + 7) * 3, 15% of 850, or 5 miles")] = "",
        unit: Annotated[str, about("The unit to answer in, such as km or weeks")] = "",
        start: Annotated[str, about("A date to count from, if not today")] = "",
        end: Annotated[str, about("A date to count to, if not today")] = "",
    ) -> Result:
        if len(expression) + len(unit) > MAX_LENGTH:
            raise ToolError(f"That is too long. I can take a sum of {MAX_LENGTH} characters.")
        given = {"start": start.strip(), "end": end.strip(), "unit": unit}
        named = dates_in(expression)
        dates = (named or {}) | {name: words for name, words in given.items() if words}
        if "start" in dates or "end" in dates:
            if expression.strip() and named is None:
                raise Question("Should I do the sum, or count between the dates?", "expression")
            return time_between(situation.now, **dates)
        if not expression.strip():
            raise Question("What should I work out?", "expression")
        try:
            asked = sum_in(expression, unit)
        except MixedCurrenciesError:
            raise ToolError(
                "I can't convert currencies, because the rates change. Ask me to search the web."
            ) from None
        with calculating():
            measures = _worked_out(asked)
            answer = listed([_say(each, asked) for each in measures])
            figures = [
                f"{without_noise(each.number):.15g} {say_unit(each.unit)}" for each in measures
            ]
        text = f"That's {answer}."
        records = {
            "formula": asked.formula,
            "answer": answer,
            "precisely": " ".join(figures).strip(),
        }
        return Result(text, records=records, focus={"topic": text})


def _worked_out(asked: Sum) -> list[Measure]:
    value = value_of(asked.formula)
    if not isinstance(value, Decimal):
        measures = converted(value, asked.unit) if asked.unit else [measure_of(value)]
    elif asked.unit:
        wanted = unit_in(asked.unit)
        problem = (
            f"What unit is that in, before I turn it into {say_unit(wanted)}?"
            if wanted
            else f"I don't know the unit “{asked.unit}”. What should I work out?"
        )
        raise Question(problem, "expression")
    else:
        measures = [Measure(value, {})]
    if asked.is_percentage:
        if measures[0].unit:
            raise ToolError("Those units don't go together in a percentage.")
        return [Measure(measures[0].number * 100, {})]
    return [each for each in measures if each.number] or measures[-1:]


def _say(measure: Measure, asked: Sum) -> str:
    if asked.is_percentage:
        return f"{say_number(measure.number, places=2)} percent"
    if asked.currency:
        return f"{say_money(measure.number, asked.currency)} {say_unit(measure.unit)}".strip()
    if not measure.unit:
        return say_number(measure.number)
    number = say_number(measure.number, places=2)
    return f"{number} {say_unit(measure.unit, is_one=number.rpartition(' ')[2] == '1')}"
