"""What is tuned, and on what scale."""

import difflib
import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sette.errors import SetteError

Values = dict[str, float]

WIDE_RANGE = 10  # as a ratio of its ends


@dataclass(frozen=True)
class Parameter:
    name: str
    integer: bool
    start: float
    least: float
    most: float
    logarithmic: bool
    step: float  # c_end, on its scale
    rate: float  # r_end

    def place(self, value: float) -> float:
        """Where the value lies on its scale."""
        return math.log(value) if self.logarithmic else value

    def value(self, place: float) -> float:
        """The nearest one in range."""
        return self.clamped(math.exp(min(place, self.place(self.most))) if self.logarithmic else place)

    def clamped(self, value: float) -> float:
        return min(max(value, self.least), self.most)

    def drawn(self, value: float, chance: random.Random) -> float:
        """Rounded at random, so that its mean is the value, and a small integer can move."""
        return self.clamped(math.floor(value + chance.random()) if self.integer else value)

    def spelled(self, value: float) -> str:
        return str(round(value)) if self.integer else f"{value:.6g}"


def as_options(parameters: Sequence[Parameter], values: Mapping[str, float]) -> dict[str, str]:
    return {parameter.name: parameter.spelled(values[parameter.name]) for parameter in parameters}


def starts(parameters: Sequence[Parameter]) -> Values:
    return {parameter.name: parameter.start for parameter in parameters}


def read_parameters(text: str) -> list[Parameter]:
    """From lines in OpenBench's format."""
    parameters = []
    for number, whole in enumerate(text.splitlines(), 1):
        try:
            if line := whole.partition("#")[0].strip():
                parameters.append(_read_parameter([field.strip(' \t"') for field in line.split(",")]))
        except SetteError as error:
            raise SetteError(f"line {number}: {error}") from None
    return parameters


def choose(known: Sequence[Parameter], words: Sequence[str]) -> list[Parameter]:
    """Each word is NAME, NAME=START or NAME=START:MIN:MAX. With no words, all are chosen."""
    chosen = [_choose(known, word) for word in words] or list(known)
    names = [parameter.name.lower() for parameter in chosen]
    if twice := next((parameter.name for parameter in chosen if names.count(parameter.name.lower()) > 1), None):
        raise SetteError(f"{twice} is named twice")
    if not chosen:
        raise SetteError("there is nothing to tune")
    return chosen


def _read_parameter(fields: list[str]) -> Parameter:
    if len(fields) != 7 or not fields[0] or fields[1].lower() not in ("int", "float"):
        raise SetteError("it is not of the form name, int or float, start, min, max, c_end, r_end")
    start, least, most, step, rate = map(_read_number, fields[2:])
    if step <= 0 or rate <= 0:
        raise SetteError("c_end and r_end must be above 0")
    linear = _checked(Parameter(fields[0], fields[1].lower() == "int", start, least, most, False, step, rate))
    # Such a number acts by its ratios. On that scale a start that is far off is only a few steps off.
    if least > 0 and most >= WIDE_RANGE * least:
        return replace(linear, logarithmic=True, step=math.log1p(step / start))
    return linear


def _choose(known: Sequence[Parameter], word: str) -> Parameter:
    name, equals, rest = word.partition("=")
    by_name = {parameter.name.lower(): parameter for parameter in known}
    if name.lower() not in by_name:
        close = difflib.get_close_matches(name.lower(), by_name, 1)
        hint = f"did you mean {by_name[close[0]].name}?" if close else "`sette tunables` lists Sette's"
        raise SetteError(f"unknown parameter '{name}'; {hint}")
    parameter = by_name[name.lower()]
    if not equals:
        return parameter
    start, *ends = map(_read_number, rest.split(":"))
    if len(ends) not in (0, 2):
        raise SetteError(f"'{word}' is not NAME, NAME=START or NAME=START:MIN:MAX")
    least, most = ends or (parameter.least, parameter.most)
    if least < parameter.least or most > parameter.most:
        raise SetteError(f"{parameter.name} goes only from {parameter.least:.10g} to {parameter.most:.10g}")
    return _checked(replace(parameter, start=start, least=least, most=most))


def _checked(parameter: Parameter) -> Parameter:
    name, start, least, most = parameter.name, parameter.start, parameter.least, parameter.most
    if least >= most:
        raise SetteError(f"the min of {name} is not below its max")
    if not least <= start <= most:
        raise SetteError(f"{name} starts at {start:.10g}, which is not from {least:.10g} to {most:.10g}")
    if parameter.integer and not (least.is_integer() and most.is_integer()):
        raise SetteError(f"the min and max of {name} must be whole numbers")
    return parameter


def _read_number(text: str) -> float:
    try:
        if math.isfinite(number := float(text)):
            return number
    except ValueError:
        pass
    raise SetteError(f"'{text}' is not a number")
