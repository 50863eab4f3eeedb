"""The machine that the timed figures come from."""

import platform
import re
from pathlib import Path

from bench.context import CORES
from bench.page import table


def processor() -> str:
    """A virtual machine may give only the brand, so the numbers that tell the generation are added."""
    info = dict(re.findall(r"^(.+?)\s*: (.*)$", Path("/proc/cpuinfo").read_text(), re.MULTILINE))
    numbers = [f"{key} {info[key]}" for key in ("cpu family", "model") if key in info]
    return ", ".join([info.get("model name", platform.machine()), *numbers])


def compiler(binary: Path) -> str:
    """As CMake noted it in the binary's build folder."""
    for notes in binary.parent.glob("CMakeFiles/*/CMakeCXXCompiler.cmake"):
        return " ".join(re.findall(r'set\(CMAKE_CXX_COMPILER_(?:ID|VERSION) "(.*)"\)', notes.read_text()))
    return "unknown"


def describe_machine(binary: Path) -> str:
    row = processor(), CORES, platform.freedesktop_os_release()["PRETTY_NAME"], compiler(binary)
    caption = "Every timed figure comes from this machine, unless its table names another processor."
    return table(caption, ("processor", "cores", "system", "compiler"), [row])
