"""The WthC basics: a handful of d12, of which the lowest counts."""

from turnbuckle.rules.d12.game import D12

RULES = D12()
