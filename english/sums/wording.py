"""How AURA says the answer to a sum."""

from decimal import ROUND_HALF_UP, Context, Decimal

# What lies beyond these digits is the noise of division, as in 1/3*3.
_SIGNIFICANT = Context(prec=24)
_ROUNDING = Context(prec=200, rounding=ROUND_HALF_UP)
_MOST_EXACT_PLACES = 6
_LEAST_DIGITS = 3
_POWERS_SAID_IN_FULL = range(-6, 21)


def without_noise(number: Decimal) -> Decimal:
    if number != number.to_integral_value():
        number = _SIGNIFICANT.plus(number)
    return _ROUNDING.normalize(number) if abs(number) > Decimal("1e-90") else Decimal(0)


def say_number(number: Decimal, places: int = 4) -> str:
    """ "1,234.5", "minus 3", or "about 3.1416" if it goes on for longer than `places`."""
    number = without_noise(number)
    power = number.adjusted()
    if power in _POWERS_SAID_IN_FULL:
        said = _rounded(number, _MOST_EXACT_PLACES if places > 2 else places)
        if said != number:
            said = _rounded(number, max(places, _LEAST_DIGITS - 1 - power))
        digits = f"{abs(_ROUNDING.normalize(said)):,f}"
    else:
        lead = _rounded(number.scaleb(-power), places)
        said, exponent = lead.scaleb(power), f"minus {-power}" if power < 0 else power
        digits = f"{abs(lead.normalize()):f} times 10 to the power of {exponent}"
    return _qualified(digits, said, number)


def say_money(number: Decimal, currency: str) -> str:
    """`currency` is a sign or a name."""
    number = without_noise(number)
    said = _rounded(number, 2)
    digits = f"{said.copy_abs():,f}".removesuffix(".00")
    amount = f"{currency}{digits}" if len(currency) == 1 else f"{digits} {currency}"
    return _qualified(amount, said, number)


def _qualified(digits: str, said: Decimal, number: Decimal) -> str:
    return f"{'' if said == number else 'about '}{'minus ' if said < 0 else ''}{digits}"


def _rounded(number: Decimal, places: int) -> Decimal:
    return _ROUNDING.quantize(number, Decimal(1).scaleb(-places))
