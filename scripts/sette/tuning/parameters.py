"""What is tuned, and on what scale."""

import difflib
import math
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from sette.errors import SetteError, error_context
from sette.parsing import parse_float

Values = dict[str, float]

WIDE_RANGE = 10  # the ratio of max to min from which a scale is logarithmic


@dataclass(frozen=True)
class Parameter:
    name: str
    integer: bool
    start: float
    min: float
    max: float
    logarithmic: bool
    step: float  # SPSA's c_end, on the parameter's scale
    rate: float  # SPSA's r_end

    def to_scale(self, value: float) -> float:
        """The value's position on the parameter's scale, which is linear or logarithmic."""
        return math.log(value) if self.logarithmic else value

    def from_scale(self, position: float) -> float:
        """The value at that position, clamped to the range."""
        return self.clamp(math.exp(min(position, self.to_scale(self.max))) if self.logarithmic else position)

    def clamp(self, value: float) -> float:
        return min(max(value, self.min), self.max)

    def round_randomly(self, value: float, rng: random.Random) -> float:
        """Stochastic rounding: it is unbiased, so steps of less than 1 still move an integer."""
        return self.clamp(math.floor(value + rng.random()) if self.integer else value)

    def format(self, value: float) -> str:
        return str(round(value)) if self.integer else f"{value:.6g}"


def as_options(parameters: Sequence[Parameter], values: Mapping[str, float]) -> dict[str, str]:
    return {parameter.name: parameter.format(values[parameter.name]) for parameter in parameters}


def start_values(parameters: Sequence[Parameter]) -> Values:
    return {parameter.name: parameter.start for parameter in parameters}


def parse_parameters(text: str) -> list[Parameter]:
    """From lines in OpenBench's format."""
    parameters = []
    for number, whole in enumerate(text.splitlines(), 1):
        with error_context(f"line {number}"):
            if line := whole.partition("#")[0].strip():
                parameters.append(_parse_parameter([field.strip(' \t"') for field in line.split(",")]))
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


def _parse_parameter(fields: list[str]) -> Parameter:
    if len(fields) != 7 or not fields[0] or fields[1].lower() not in ("int", "float"):
        raise SetteError("it is not of the form name, int or float, start, min, max, c_end, r_end")
    start, low, high, step, rate = map(_finite_number, fields[2:])
    if step <= 0 or rate <= 0:
        raise SetteError("c_end and r_end must be above 0")
    linear = _checked(Parameter(fields[0], fields[1].lower() == "int", start, low, high, False, step, rate))
    # For such a parameter ratios matter, and on a logarithmic scale even a poor start is only a few steps off.
    if low > 0 and high >= WIDE_RANGE * low:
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
    start, *ends = map(_finite_number, rest.split(":"))
    if len(ends) not in (0, 2):
        raise SetteError(f"'{word}' is not NAME, NAME=START or NAME=START:MIN:MAX")
    low, high = ends or (parameter.min, parameter.max)
    if low < parameter.min or high > parameter.max:
        raise SetteError(f"{parameter.name} goes only from {parameter.min:.10g} to {parameter.max:.10g}")
    return _checked(replace(parameter, start=start, min=low, max=high))


def _checked(parameter: Parameter) -> Parameter:
    name, start, low, high = parameter.name, parameter.start, parameter.min, parameter.max
    if low >= high:
        raise SetteError(f"the min of {name} is not below its max")
    if not low <= start <= high:
        raise SetteError(f"{name} starts at {start:.10g}, which is not from {low:.10g} to {high:.10g}")
    if parameter.integer and not (low.is_integer() and high.is_integer()):
        raise SetteError(f"the min and max of {name} must be whole numbers")
    return parameter


def _finite_number(text: str) -> float:
    if not math.isfinite(number := parse_float(text)):
        raise SetteError(f"'{text}' is not a number")
    return number
