"""What the suites of a run share."""

from contextlib import ExitStack
from dataclasses import dataclass, field

from harness import NO_LIMIT, Org

# Memory counts as flat if ten times the rows take no more than this.
FLAT = 1.25


@dataclass
class Bench:
    stack: ExitStack
    chosen_sizes: list[int]
    chosen_nets: list[str]
    full: bool
    orgs: dict[int, Org] = field(default_factory=dict)

    def org(self, rows: int) -> Org:
        """One org for each size, whose data no suite may change."""
        if rows not in self.orgs:
            self.orgs[rows] = self.stack.enter_context(Org(rows))
        return self.orgs[rows]

    def sizes(self, *usual: int) -> list[int]:
        return self.chosen_sizes or list(usual)

    def nets(self, *usual: str) -> list[str]:
        return self.chosen_nets or list(usual)

    def limit(self, seconds: float) -> float:
        """When to stop a run that can no longer be the quickest."""
        return NO_LIMIT if self.full else seconds
