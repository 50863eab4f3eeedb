"""All that users saw of each release must still work. A later one may add to it, but may take nothing away."""

import importlib
import json
import os
import subprocess
import sys
import unittest
from importlib.util import find_spec
from pathlib import Path

import surface

os.environ.setdefault("JAX_DISABLE_MOST_OPTIMIZATIONS", "1")  # compiling takes far longer than these few steps

RELEASES = [json.loads(path.read_text()) for path in sorted(Path(__file__).resolve().parent.glob("surface-*.json"))]
assert RELEASES, "there is no surface-*.json"


def saved(key):
    return [item for release in RELEASES for item in release[key]]


def saved_items(key):
    return [item for release in RELEASES for item in release[key].items()]


def split_parameters(parameters):
    """Into those that a call can give by position, and the rest."""
    end = next((i for i, parameter in enumerate(parameters) if parameter.startswith("*")), len(parameters))
    return parameters[:end], [parameter for parameter in parameters[end:] if parameter != "*"]


class SurfaceTest(unittest.TestCase):
    def assert_none_lost(self, old, new):
        self.assertEqual([item for item in old if item not in new], [], "these are gone")

    def require(self, *modules):
        if missing := [module for module in modules if not find_spec(module)]:
            self.skipTest(f"it needs {', '.join(missing)}")

    def require_native(self, *modules):
        self.require(*modules)
        try:
            importlib.import_module("sette.native")
        except ImportError as error:
            self.skipTest(str(error))

    def check_examples(self, key, scheduler=""):
        for release in RELEASES:
            with surface.scratch_folder(release["files"]):
                for example in release[key]:
                    with self.subTest(example["command"]):
                        if example["command"].startswith("sette-lab exploitability"):
                            self.require_native("pyspiel")
                        self.assert_none_lost(example["keys"], surface.observe_command(example, scheduler))

    def check_package(self, package):
        now = surface.observe_package(package)
        for name, parameters in (item for release in RELEASES for item in release["python"].get(package, {}).items()):
            with self.subTest(f"{package}.{name}"):
                self.assertIn(name, now.keys())
                if parameters is not None:
                    self.check_old_calls_bind(parameters, now[name])

    def check_old_calls_bind(self, old, new):
        self.assertIsNotNone(new, "it cannot be called")
        (old_positional, old_rest), (positional, rest) = split_parameters(old), split_parameters(new)
        self.assertEqual(positional[: len(old_positional)], old_positional)
        self.assert_none_lost(old_rest, positional + rest)
        required = [each for each in new if each not in old and "=" not in each and not each.startswith("*")]
        self.assertEqual(required, [], "a new parameter needs a default")

    def test_every_subcommand_still_has_its_help(self):
        for command, _ in saved_items("flags"):
            for flag in ("-h", "--help"):
                with self.subTest(f"{command} {flag}"):
                    self.assertRegex(surface.run(f"{command} {flag}"), "(?i)^usage: ")

    def test_the_engines_flags_still_work_and_print_the_same_json_keys(self):
        self.check_examples("engine_examples")

    def test_sette_labs_flags_still_work_and_print_the_same_json_keys(self):
        self.require("distributed", "jax", "matplotlib", "optax", "optuna")
        with surface.dask_scheduler() as scheduler:
            self.check_examples("lab_examples", scheduler)

    def test_sette_lab_still_starts_as_a_program_and_as_a_module(self):
        program = Path(sys.executable).with_name("sette-lab")
        for command in ([sys.executable, "-Bm", "sette"], [program]):
            with self.subTest(command[-1]):
                if not Path(command[0]).exists():
                    self.skipTest("the package is not installed in this Python")
                self.assertIn("usage: sette-lab", subprocess.check_output([*command, "--help"], text=True))

    def test_the_protocols_commands_and_queries_still_get_the_same_replies(self):
        for conversation in saved("conversations"):
            with self.subTest("; ".join(conversation["send"])):
                self.assert_none_lost(conversation["replies"], surface.observe_protocol(conversation["send"]))

    def test_options_keep_their_types_defaults_ranges_and_choices(self):
        options = surface.observe_options()
        for name, old in saved_items("options"):
            with self.subTest(name):
                self.assertIn(name, options.keys())
                new = options[name]
                self.assertEqual((new["type"], new["default"]), (old["type"], old["default"]))
                self.assert_none_lost(old["choices"], new["choices"])
                if old["type"] == "spin":
                    self.assertLessEqual(new["min"], old["min"])
                    self.assertGreaterEqual(new["max"], old["max"])

    def test_options_still_accept_their_values(self):
        for name, old in saved_items("options"):
            largest = None if name == "Hash" else old["max"]  # the machine may not have that much memory
            values = [value for value in (old["default"], old["min"], largest, *old["choices"]) if value is not None]
            with self.subTest(name):
                surface.talk([f"setoption name {name} value {value}" for value in values])

    def test_the_tunables_names_are_still_accepted_as_options(self):
        surface.talk([f"setoption name {name} value {value}" for name, value in saved_items("tunables")])

    def test_the_python_package_keeps_its_names_and_parameters(self):
        self.check_package("sette")

    def test_the_openspiel_package_keeps_its_names_and_parameters(self):
        self.require_native("pyspiel")
        self.check_package("sette.openspiel")

    def test_the_environments_and_the_network_keep_their_names_and_parameters(self):
        self.require_native("pettingzoo")
        for package in ("sette.pettingzoo", "sette.vector", "sette.network"):
            self.check_package(package)
