"""Units as people say them, and their names in the Pint library.

Pint would read almost any word as some unit ("at" is a pressure), so only these are taken.
"""

import re

# Pint's name, then the singular and the plural that AURA says, then other ways to say it.
_TABLE = """
millimeter | millimeter | millimeters | mm
centimeter | centimeter | centimeters | cm
meter | meter | meters | m
kilometer | kilometer | kilometers | km, kms
inch | inch | inches | in
foot | foot | feet | ft
yard | yard | yards | yd
mile | mile | miles | mi
nautical_mile | nautical mile | nautical miles
light_year | light year | light years
acre | acre | acres
hectare | hectare | hectares | ha
milligram | milligram | milligrams | mg
gram | gram | grams | g
kilogram | kilogram | kilograms | kg, kgs, kilo, kilos
metric_ton | tonne | tonnes | metric ton, metric tons
ton | US ton | US tons | ton, tons
ounce | ounce | ounces | oz
pound | pound | pounds | lb, lbs
stone | stone | stone | st, stones
milliliter | milliliter | milliliters | ml, cc, mil, mils
centiliter | centiliter | centiliters | cl
deciliter | deciliter | deciliters | dl
liter | liter | liters | l
teaspoon | teaspoon | teaspoons | tsp
tablespoon | tablespoon | tablespoons | tbsp
cup | cup | cups | us cup, us cups
fluid_ounce | fluid ounce | fluid ounces | fl oz, floz
pint | US pint | US pints | pint, pints, pt
quart | US quart | US quarts | quart, quarts, qt
gallon | US gallon | US gallons | gallon, gallons, gal
imperial_pint | imperial pint | imperial pints | uk pint, uk pints, british pint, british pints
imperial_gallon | imperial gallon | imperial gallons | uk gallon, uk gallons
degree_Celsius | degree Celsius | degrees Celsius | celsius, centigrade, c, degc
degree_Fahrenheit | degree Fahrenheit | degrees Fahrenheit | fahrenheit, f, degf
kelvin | kelvin | kelvin
millisecond | millisecond | milliseconds | ms
second | second | seconds | s, sec, secs
minute | minute | minutes | min, mins
hour | hour | hours | h, hr, hrs
day | day | days
week | week | weeks
fortnight | fortnight | fortnights
month | month | months
year | year | years
knot | knot | knots
joule | joule | joules
kilojoule | kilojoule | kilojoules | kj
kilocalorie | kilocalorie | kilocalories | kcal, calorie, calories
watt | watt | watts | w
kilowatt | kilowatt | kilowatts | kw
kilowatt_hour | kilowatt hour | kilowatt hours | kwh
horsepower | horsepower | horsepower | hp
bar | bar | bar | bars
psi | psi | psi
kilopascal | kilopascal | kilopascals | kpa
hectopascal | hectopascal | hectopascals | hpa
atmosphere | atmosphere | atmospheres | atm
bit | bit | bits
megabit | megabit | megabits
byte | byte | bytes
kilobyte | kilobyte | kilobytes | kb
megabyte | megabyte | megabytes | mb
gigabyte | gigabyte | gigabytes | gb
terabyte | terabyte | terabytes | tb
degree | degree | degrees | °, deg
radian | radian | radians | rad
"""
_ROWS = [row.split(" | ") for row in _TABLE.strip().splitlines()]
_SAID = {name: (one, several) for name, one, several, *_ in _ROWS}
_NAMED = {word.lower(): name for name, *ways in _ROWS for word in ", ".join(ways).split(", ")}
_SPELLINGS = [
    (r"(met|lit)re", r"\1er"),
    (r"^(?:degrees?|deg\b|°) ?(?=[cfk])", ""),
    (r" of [a-z ]+$", ""),  # "Cups of flour".
    (r"\bmph\b", "miles/hour"),
    (r"\b(?:kph|kmh|kmph)\b", "km/hour"),
    (r"\bmpg\b", "miles/gallon"),
    (r" (?:per|an?) ", "/"),
    (r"\b(?:square|sq) ([a-z]+)|([a-z]+) squared", r"\1\2**2"),
    (r"\bcubic ([a-z]+)", r"\1**3"),
]
_POWERS = {1: "", 2: "square ", 3: "cubic "}

Unit = dict[str, int]
"""The power of each of Pint's units: a speed is `{"mile": 1, "hour": -1}`."""


def unit_in(words: str) -> Unit | None:
    for pattern, replacement in _SPELLINGS:
        words = re.sub(pattern, replacement, words)
    unit: Unit = {}
    for position, part in enumerate(words.split("/")):
        word, _, power = (each.strip() for each in part.partition("**"))
        if word not in _NAMED or power not in ("", "2", "3"):
            return None
        unit[_NAMED[word]] = unit.get(_NAMED[word], 0) + int(power or 1) * (-1 if position else 1)
    return unit


def say_unit(unit: Unit, is_one: bool = False) -> str:
    def said(name: str, is_singular: bool) -> str:
        power, noun = abs(unit[name]), _SAID[name][0 if is_singular else 1]
        return _POWERS[power] + noun if power in _POWERS else f"{noun} to the power of {power}"

    above = [said(name, is_one) for name in unit if unit[name] > 0]
    return " ".join([*above, *(f"per {said(name, True)}" for name in unit if unit[name] < 0)])
