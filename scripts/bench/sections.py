"""The page's sections, in its order. To add one, add a line here and its two markers to the page."""

import pkgutil
from dataclasses import dataclass

from bench.context import Context
from bench.machine import processor


@dataclass(frozen=True)
class Section:
    name: str
    function: str  # imported only when it runs, since Dask and OpenSpiel are slow to load and may be missing
    timed: bool  # whether it depends on the machine and its load; if not, it is seeded and repeats exactly
    needs: str | None = None  # a key of Context.programs
    names_processor: bool = False  # under its table, so that it can be measured by itself on any machine

    def can_run(self, context: Context) -> bool:
        return self.needs is None or self.needs in context.programs

    def measure(self, context: Context) -> str:
        """Returns its block of Markdown."""
        block = str(pkgutil.resolve_name(f"bench.{self.function}")(context))
        return f"{block}\n\nThe processor is {processor()}." if self.names_processor else block


SECTIONS = [
    Section("speed", "speed:search_speed", timed=True),
    Section("release-speed", "speed:speed_beside_release", timed=True, needs="release", names_processor=True),
    Section("thread-speed", "scaling:thread_speed", timed=True, names_processor=True),
    Section("baseline-speed", "speed:speed_beside_baseline", timed=True, needs="baseline"),
    Section("latency", "speed:latency", timed=True),
    Section("large-inputs", "tools.large_inputs:large_inputs", timed=True),
    Section("baseline-matches", "yardsticks:against_baseline", timed=True, needs="baseline"),
    Section("release-matches", "release:against_release", timed=True, needs="release", names_processor=True),
    Section("time-odds", "release:at_time_odds", timed=True, needs="release", names_processor=True),
    Section("training-curve", "networks:training_curve", timed=False, needs="release"),
    Section("earlier-search", "scaling:against_earlier_search", timed=True, names_processor=True),
    Section("nodes", "scaling:nodes", timed=False),
    Section("thread-matches", "scaling:thread_matches", timed=True, names_processor=True),
    Section("time-manager", "scaling:time_manager", timed=True, names_processor=True),
    Section("calibration", "calibration:calibration", timed=False),
    Section("long-calibration", "calibration:long_calibration", timed=False),
    Section("endings", "strength:endings", timed=False),
    Section("book-endings", "networks:book_endings", timed=False),
    Section("learned-parts", "strength:learned_parts", timed=False),
    Section("belief", "belief:belief", timed=False, needs="release"),
    Section("belief-matches", "networks:belief_matches", timed=True, names_processor=True),
    Section("exploitability", "tools.exploitability:exploitability", timed=False, needs="release"),
    Section("multi-pv", "analysis:multi_pv", timed=False),
    Section("pondering", "analysis:pondering", timed=True),
    Section("suite", "tools.suite:suite", timed=False),
    Section("setups", "strength:setup_variety", timed=False),
    Section("other-boards", "strength:other_boards", timed=False),
    Section("skill-levels", "strength:skill_levels", timed=False),
    Section("release-skill-levels", "release:skill_levels_beside_release", timed=False, needs="release"),
    Section("jungle", "yardsticks:against_greedy", timed=False, needs="greedy"),
    Section("jungle-release", "jungle:at_equal_time", timed=True, needs="release", names_processor=True),
    Section("jungle-skill-levels", "jungle:skill_levels", timed=False, needs="release"),
    Section("runner", "tools.runner:match_runner", timed=True),
    Section("adjudication", "tools.adjudication:adjudication", timed=False),
    Section("book", "tools.book:book", timed=False),
    Section("clusters", "tools.cluster:clusters", timed=True),
    Section("environments", "tools.environments:vector_speed", timed=True),
    Section("ismcts", "beside_openspiel:against_ismcts", timed=True),
    Section("connect-four-speed", "beside_openspiel:connect_four_speed", timed=True, needs="connect_four"),
    Section("connect-four-match", "beside_openspiel:connect_four_match", timed=False, needs="connect_four"),
]

GROUPS = {
    "timed": [section for section in SECTIONS if section.timed],
    "seeded": [section for section in SECTIONS if not section.timed],
}
ON_THE_PAGES_MACHINE = [section for section in GROUPS["timed"] if not section.names_processor]
