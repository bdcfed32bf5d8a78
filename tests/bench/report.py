"""Prints results as Markdown tables, a row as soon as it is known, and counts the targets missed."""

from harness import Run

misses: list[str] = []


class Table:
    def __init__(self, title: str, *headings: str) -> None:
        self.title = title
        print(f"\n### {title}\n")
        self.row(*headings)
        print("|" + "---|" * len(headings))

    def row(self, *cells: object) -> None:
        texts = [f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in cells]
        print("| " + " | ".join(texts) + " |", flush=True)
        misses.extend(f"{self.title}; {'; '.join(texts[:2])}: {text}" for text in texts if text.endswith("MISS"))

    def verdict(self, met: bool, text: str) -> str:
        return f"{text}: {'pass' if met else 'MISS'}"

    def at_least(self, value: float, target: float, unit: str = "x") -> str:
        return self.verdict(value >= target, f"{number(value)}{unit} (at least {number(target)}{unit})")

    def at_most(self, value: float, target: float, unit: str = "x") -> str:
        return self.verdict(value <= target, f"{number(value)}{unit} (at most {number(target)}{unit})")


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def seconds(value: float) -> str:
    return f"{value:.2f} s"


def wall(run: Run) -> str:
    return ("over " if run.cut_off else "") + seconds(run.wall)


def megabytes(run: Run) -> str:
    return f"{run.peak_mb:.0f} MB"
