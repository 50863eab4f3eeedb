"""scripts/benchmark: what it writes on the page, and what it leaves alone. Nothing here depends on speed."""

import contextlib
import io
import os
import pkgutil
import re
import subprocess
import sys
import unittest
from pathlib import Path
from unittest import mock

from process_test import ProcessTest

SCRIPTS = Path(__file__).absolute().parents[2] / "scripts"
sys.path.insert(0, str(SCRIPTS))

from bench.__main__ import PAGE  # noqa: E402
from bench.context import BenchmarkError, Context  # noqa: E402
from bench.machine import describe_machine  # noqa: E402
from bench.matches import elo  # noqa: E402
from bench.page import Page, table  # noqa: E402
from bench.run import UNMEASURED, run  # noqa: E402
from bench.sections import GROUPS, ON_THE_PAGES_MACHINE, SECTIONS, Section  # noqa: E402
from sette.binary import Binary  # noqa: E402

NAMES = ["machine", *(section.name for section in SECTIONS)]


class PageTest(ProcessTest):
    def setUp(self):
        super().setUp()
        self.page = Page(self.folder / "page.md")
        self.before = "".join(f"Prose.\n\n<!-- benchmark: {name} -->\n\nold\n\n<!-- end -->\n\n" for name in NAMES)
        self.page.path.write_text(self.before)

    def names_of(self, block):
        return [name for name in NAMES if self.page.block(name) == block]


class Blocks(PageTest):
    def test_only_the_named_block_is_replaced(self):
        self.page.replace("speed", table(r"A \1 caption.", ("a", "b"), [(1, "2")]))
        new = "speed -->\n\nA \\1 caption.\n\n| a | b |\n|---|---|\n| 1 | 2 |\n"
        self.assertEqual(self.page.path.read_text(), self.before.replace(": speed -->\n\nold\n", f": {new}"))

    def test_damaged_markers_are_refused_and_no_prose_is_lost(self):
        start, end = "<!-- benchmark: a -->", "<!-- end -->"
        for text in "", start, f"{start} Prose. <!-- benchmark: b --> {end}", f"{start}{end}{start}{end}":
            self.page.path.write_text(text)
            self.assertRaises(BenchmarkError, self.page.replace, "a", "new")
            self.assertEqual(self.page.path.read_text(), text)

    def test_the_real_page_has_a_block_for_each_section_and_no_other(self):
        self.assertEqual(re.findall("<!-- benchmark: (.*) -->", PAGE.read_text(encoding="utf-8")), NAMES)
        for name in NAMES:
            self.assertTrue(Page(PAGE).block(name))

    def test_every_section_can_be_imported(self):
        for section in SECTIONS:
            self.assertTrue(callable(pkgutil.resolve_name(f"bench.{section.function}")))

    def test_a_sweep_is_given_in_games_since_it_has_no_elo(self):
        pairing = {"wins": 4, "draws": 0, "losses": 0, "elo": None, "elo_margin": None}
        self.assertEqual(elo({"pairings": [pairing]}), "4 won, 0 drawn, 0 lost")
        self.assertEqual(elo({"pairings": [{"elo": -41.6, "elo_margin": 27.2}]}), "\N{MINUS SIGN}42 ± 27")


class Runs(PageTest):
    machine = describe_machine(Binary().path)

    def run_sections(self, sections, results=None, yardsticks=("baseline", "greedy", "release", "connect_four")):
        """Returns what the run said. Each section measures 'new', or else the next of `results`."""
        context, said = Context(Binary(), {name: Path(name) for name in yardsticks}), io.StringIO()
        measure = mock.patch.object(Section, "measure", return_value="new", side_effect=results)
        with measure, contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(said):
            run(self.page, sections, context)
        return said.getvalue()

    def test_a_full_run_rewrites_every_block_and_records_the_machine(self):
        self.run_sections(SECTIONS)
        self.assertEqual(self.names_of("new"), NAMES[1:])
        self.assertEqual(self.page.block("machine"), self.machine)

    def test_a_section_without_its_yardstick_says_so_and_keeps_its_table(self):
        self.page.replace("machine", self.machine)
        said = self.run_sections(SECTIONS, yardsticks=("baseline", "release", "connect_four"))
        self.assertRegex(said, "jungle is skipped.*--greedy")
        self.assertEqual(self.names_of("old"), ["jungle"])

    def test_on_another_machine_a_partial_run_writes_only_seeded_tables(self):
        said = self.run_sections([GROUPS["timed"][0], GROUPS["seeded"][0]])
        self.assertIn("another machine", said)
        self.assertEqual(self.names_of("new"), [GROUPS["seeded"][0].name])
        self.assertEqual(self.page.block("machine"), "old")

    def test_an_interrupted_run_leaves_no_timed_table_of_another_machine(self):
        self.assertRaises(KeyboardInterrupt, self.run_sections, GROUPS["timed"], ["new", KeyboardInterrupt])
        self.assertEqual(self.names_of(UNMEASURED), [section.name for section in ON_THE_PAGES_MACHINE[1:]])
        self.assertEqual(self.names_of("old"), [s.name for s in SECTIONS if not s.timed or s.names_processor])

    def test_a_timed_match_that_names_its_processor_is_written_by_itself_on_another_machine(self):
        self.run_sections([section for section in SECTIONS if section.names_processor])
        speeds, of_search = ["release-speed", "thread-speed"], ["earlier-search", "thread-matches", "time-manager"]
        of_release = ["release-matches", "time-odds"]
        self.assertEqual(self.names_of("new"), [*speeds, *of_release, *of_search, "belief-matches", "jungle-release"])
        self.assertEqual(self.names_of(UNMEASURED), [])
        self.assertEqual(self.page.block("machine"), "old")


class Command(PageTest):
    def benchmark(self, *arguments):
        command = [sys.executable, "-B", "-m", "bench", "--page", self.page.path, *arguments]
        environment = {**os.environ, "PYTHONPATH": str(SCRIPTS)}
        return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)

    def test_a_smoke_run_prints_the_same_table_each_time_and_leaves_the_page(self):
        first, second = (self.benchmark("setups", "--scale", "0.001") for _ in range(2))
        self.assertEqual(first.returncode, 0, first.stderr)
        self.assertRegex(first.stdout, r"(?s)--games 2 .*\n\| 120 \| .* \| 2 \| 1 \|")
        self.assertEqual(first.stdout, second.stdout)
        self.assertEqual(self.page.path.read_text(), self.before)

    def test_a_table_that_may_come_from_another_machine_names_its_processor(self):
        done = self.benchmark("thread-speed", "--scale", "0.001")
        self.assertRegex(done.stdout, r"(?s)\n\| 1 \| .* \| 1\.00 \|.*\n\nThe processor is \w")

    def test_bad_arguments_are_refused(self):
        refusals = {
            "no section 'sped'": ["sped"],
            "above 0": ["--scale", "0"],
            "cannot run": ["--baseline", self.folder / "missing"],
        }
        for message, arguments in refusals.items():
            result = self.benchmark(*arguments)
            self.assertEqual(result.returncode, 2)
            self.assertIn(message, result.stderr)


class Cores(unittest.TestCase):
    def test_the_benchmarks_count_the_cores_as_dask_does_within_a_containers_quota(self):
        code = "import dask.system; dask.system.CPU_COUNT = 999; from bench.context import CORES; print(CORES)"
        self.assertEqual(subprocess.check_output([sys.executable, "-Bc", code], cwd=SCRIPTS, text=True), "999\n")


if __name__ == "__main__":
    unittest.main()
