"""Measuring the chosen sections, and deciding which of them the page may take."""

import sys
import time
from collections.abc import Sequence

from bench.context import Context
from bench.machine import describe_machine
from bench.page import Page
from bench.sections import ON_THE_PAGES_MACHINE, Section

UNMEASURED = "Not measured yet."
MISSING = {
    "release": "name release 0.1.0 with --release",
    "baseline": "name the baseline with --baseline",
    "greedy": "name greedy with --greedy",
    "connect_four": "build the target connect_four beside the engine",
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def would_mix_machines(page: Page, machine: str, sections: Sequence[Section]) -> bool:
    """Whether a timed table from another machine would be left on the page."""
    kept = [section for section in ON_THE_PAGES_MACHINE if section not in sections]
    return page.block("machine") != machine and any(page.block(section.name) != UNMEASURED for section in kept)


def measure(section: Section, context: Context) -> str:
    began = time.monotonic()
    block = section.measure(context)
    print(f"## {section.name}\n\n{block}\n", flush=True)
    say(f"{section.name} took {time.monotonic() - began:.0f} s")
    return block


def write_timed(page: Page, machine: str, section: Section, block: str) -> None:
    """Another machine's tables go with its name, so that even an interrupted run leaves no mixture."""
    if page.block("machine") != machine:
        for other in ON_THE_PAGES_MACHINE:
            page.replace(other.name, UNMEASURED)
        page.replace("machine", machine)
    page.replace(section.name, block)


def measure_onto(page: Page, sections: Sequence[Section], context: Context) -> None:
    for section in sections:
        page.block(section.name)  # a lost marker is better found before the work than after it
    machine = describe_machine(context.sette.path)
    mixes = any(section in ON_THE_PAGES_MACHINE for section in sections) and would_mix_machines(page, machine, sections)
    if mixes:
        say("The page's timed figures are from another machine, so they are kept unless all are measured in one run.")
    for section in sections:
        block = measure(section, context)
        if section not in ON_THE_PAGES_MACHINE:
            page.replace(section.name, block)
        elif not mixes:
            write_timed(page, machine, section, block)


def run(page: Page, chosen: Sequence[Section], context: Context) -> None:
    for section in chosen:
        if section.needs and not section.can_run(context):
            say(f"{section.name} is skipped, and keeps its table: {MISSING[section.needs]}")
    sections = [section for section in chosen if section.can_run(context)]
    if context.scale == 1:
        measure_onto(page, sections, context)
        return
    say("The work is scaled, so the page is not written.")
    for section in sections:
        measure(section, context)
