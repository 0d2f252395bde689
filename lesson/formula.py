"""Arithmetic that survives a calculator.

A formula is written once, as a Python expression. From it come both its printed form and the result
that a student would get from the printed numbers, which decides between = and ≈.
"""

import ast
import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from language import separator
from lesson import markup
from lesson.numbers import Shown

_FUNCTIONS = {"sqrt": math.sqrt, "frac": lambda a, b: a / b, "abs": abs, "min": min, "max": max}
_SUM, _PRODUCT, _POWER = range(3)


class Formula:
    """Sums, products, powers, sqrt, abs, min, max and frac(top, bottom) of named slots."""

    def __init__(self, source: str, comma: str) -> None:
        self.slots: list[str] = []
        self._comma = comma
        self._places: list[tuple[int, bool, bool]] = []  # slot, whether it follows a sign, is raised
        self._pattern = self._write(ast.parse(source, mode="eval").body, _SUM, leading=True)
        # Only this package's own formulas get here; users' text and numbers arrive as arguments.
        self._calculate = eval(f"lambda {', '.join(self.slots)}: {source}", dict(_FUNCTIONS))

    def written(self, terms: Sequence[Shown]) -> str:
        texts = []
        for slot, after_sign, raised in self._places:
            text = terms[slot].text
            negative, has_exponent = text[0] == "−", raised and "e" in text and text[0].isdigit()
            texts.append(f"({text})" if (negative and (after_sign or raised)) or has_exponent else text)
        return self._pattern.format(*texts)

    def terms(self, named: Mapping[str, Shown]) -> list[Shown]:
        return [named[slot] for slot in self.slots]

    def equation(self, subject: str, terms: Sequence[Shown], result: Shown) -> str:
        """`subject = working = result`, with ≈ if the working does not round to the result."""
        try:
            agrees = abs(
                self._calculate(*[term.value for term in terms]) - result.value
            ) < result.unit / 2 + (1e-13 * abs(result.value) + 5e-324)
        except (ArithmeticError, ValueError):  # rounding left a zero below the bar, or less under a root
            agrees = False
        return f"{subject} = {self.written(terms)} {'=' if agrees else '≈'} {result.text}"

    def _write(self, node: ast.expr, context: int, leading: bool) -> str:
        match node:
            case ast.Name(id=slot):
                if slot not in self.slots:
                    self.slots.append(slot)
                self._places.append((self.slots.index(slot), not leading, context == _POWER))
                return "{}"
            case ast.Constant(value=value):
                return str(value)
            case ast.Call(func=ast.Name(id=function), args=arguments):
                return self._call(function, [self._write(argument, _SUM, True) for argument in arguments])
            case ast.BinOp(op=ast.Pow()):
                base, power = self._write(node.left, _POWER, True), self._write(node.right, _SUM, True)
                return base + ("²" if power == "2" else markup.sup(power))
            case ast.BinOp():
                own, sign = _OPERATORS[type(node.op)]
                left = self._write(node.left, own, leading or own < context)
                text = left + sign + self._write(node.right, _PRODUCT, False)
                return f"({text})" if own < context else text
        raise SyntaxError(ast.unparse(node))

    def _call(self, function: str, arguments: list[str]) -> str:
        if function == "frac":
            return markup.fraction(*arguments)
        if function == "sqrt":
            return markup.root(arguments[0])
        return f"|{arguments[0]}|" if function == "abs" else f"{function}({self._comma.join(arguments)})"


_OPERATORS: dict[type, tuple[int, str]] = {
    ast.Add: (_SUM, " + "),
    ast.Sub: (_SUM, " − "),
    ast.Mult: (_PRODUCT, "·"),
    ast.Div: (_PRODUCT, "/"),
}
_cached = lru_cache(maxsize=1024)(Formula)


def formula(source: str) -> Formula:
    return _cached(source, separator())


def series(term: str, count: int, joint: str = " + ") -> str:
    """The source of a sum: `series("a# * b#", 2)` is `a0 * b0 + a1 * b1`."""
    return joint.join(term.replace("#", str(index)) for index in range(count))


def mean_equation(subject: str, terms: Sequence[Shown], result: Shown) -> str:
    if len(terms) == 1:
        return f"{subject} = {result.text}"
    return formula(f"frac({series('x#', len(terms))}, {len(terms)})").equation(subject, terms, result)
