import fcntl
import gc
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile

from lab_harness import QUICK, ROOT, LabTest, games_of, json_lines
from process_test import lines_in, skip_unless_importable

from sette import read_records

with skip_unless_importable():
    from distributed import Client

    from sette.cluster.connection import Cluster
    from sette.cluster.job import Batch, Job

NETWORK = ROOT / "search" / "plimil" / "built-in.net"
# Importing `sette` from here fails, as it would on a machine that has only Dask.
NO_SETTE = "raise ImportError('this machine has only Dask')"


class LocalClusterTest(LabTest):
    def test_a_seeded_match_is_the_same_as_the_binarys_in_every_format(self):
        book = ROOT / "tests" / "protocol" / "cli" / "format-1" / "book.epd"
        for number, flags in enumerate(
            (
                ["--games", 10, "--series", 3, "--setups", "random"],
                ["-games", 8, "--variant", "jungle4"],
                ["-games", 4, "-openings", f"file={book}", "order=random", "-resign", "score=100", "-draw", "score=9"],
                ["-games", 4, "-maxmoves", 3, "--engine", f"setups={book.with_name('setups.txt')}", "restart=on"],
                [
                    "--games",
                    4,
                    "--tournament",
                    "gauntlet",
                    "--engine",
                    "name=a",
                    "--engine",
                    "name=b",
                    "--engine",
                    "name=c",
                ],
            )
        ):
            with self.subTest(flags):
                ours, theirs = self.folder / f"{number}.jsonl", self.folder / f"{number} direct.jsonl"
                expected = self.binary.run(["match", *flags, *QUICK, "--seed", 5, "--out", theirs])
                self.lab("match", *flags, "--concurrency", 3, *QUICK, "--seed", 5, "--out", ours)
                self.assertEqual(games_of(ours), games_of(theirs))
                self.assertEqual(self.output, expected)

    def test_one_sprt_covers_all_batches_and_either_command_resumes_the_other(self):
        flags = ["--engine", "name=a", "--engine", "name=b", "option.Evaluator=material", *QUICK, "--seed", 3, "--json"]
        test = ["--sprt", "elo0=0", "elo1=40"]
        expected = self.binary.json(["match", *flags, *test])["sprt"]
        self.binary.run(["match", *flags, "--games", 5, "--out", self.out])
        self.assertIn("Resuming after 5 games", self.lab("match", *flags, *test, "--out", self.out))
        self.assertEqual(json.loads(self.output)["sprt"], expected)
        self.assertEqual(expected["verdict"], "H1")
        games = lines_in(self.out)
        self.assertEqual(
            self.binary.json(["match", *flags, "--games", games + 1, "--out", self.out])["games"], games + 1
        )

    def test_results_come_in_the_order_of_their_batches(self):
        slow, quick = (["relay-games", "--threads", 1, "--nodes", 1, "--games", games] for games in (40, 0))
        batches = (Batch(arguments, b"", number) for number, arguments in enumerate([slow, quick, quick, quick]))
        with Cluster(concurrency=2) as cluster, Job(cluster, self.binary).run(batches) as results:
            self.assertEqual([result.tag for result in results], [0, 1, 2, 3])

    def test_an_error_that_dask_never_read_is_not_logged_after_the_cluster_closes(self):
        with self.assertNoLogs("asyncio"):
            with Cluster(concurrency=1) as cluster:
                unread = cluster.client.loop.asyncio_loop.create_future()
                unread.set_exception(TimeoutError())
            del unread
            gc.collect()

    def test_seeded_selfplay_repeats_and_a_torn_file_is_filled(self):
        first, second = self.folder / "a.games", self.folder / "b.games"
        flags = ["--games", 70, "--nodes", 2, "--seed", 1, "--option", "SetupSteps=5"]
        self.lab("selfplay", "--out", first, *flags, "--threads", 1)
        self.lab("selfplay", "--out", second, *flags, "--threads", 3)
        self.assertEqual(first.read_bytes(), second.read_bytes())
        second.write_bytes(first.read_bytes()[:-3000])
        self.assertIn("70/70 games", self.lab("selfplay", "--out", second, *flags))
        self.assertEqual(self.binary.json(["samples", second])["files"][0]["games"], 70)

    def test_ctrl_c_prints_the_standings_of_what_is_stored(self):
        client = self.start("match", *QUICK, "--games", 100_000, "--out", self.out, "--json")
        self.wait_for_lines(client, self.out, 4)
        client.send_signal(signal.SIGINT)
        output, errors = client.communicate()
        self.assertEqual((client.returncode, errors.splitlines()[-1]), (130, b"sette-lab: interrupted"), errors)
        self.assertNotIn(b"Traceback", errors)
        self.assertEqual(json.loads(output)["games"], lines_in(self.out))

    def test_a_lab_match_warns_of_an_overload_and_of_flags_that_may_not_do_what_was_meant(self):
        cores = len(os.sched_getaffinity(0))
        flags = ["--engine", "nodes=4", "tc=1000", f"option.Threads={min(cores + 1, 256)}", "--concurrency", 1]
        output = self.lab("match", *flags, *QUICK, "--games", 1)
        self.assertRegex(output, "Warning: engine 1 has 'nodes=4'.*\nWarning: --concurrency 1 with .* Threads needs")

    def test_lab_selfplay_with_variant_path_and_no_variant_says_which_board_it_plays(self):
        variants = ROOT / "tests" / "protocol" / "cli" / "format-1" / "variants.ini"
        output = self.lab("selfplay", "--out", self.out, "--games", 0, "--variant-path", variants)
        self.assertIn("'plimil' is played", output)

    def test_a_mistake_in_match_or_selfplay_gets_one_line(self):
        with socket.socket() as unused_port:
            unused_port.bind(("127.0.0.1", 0))
            nowhere = f"tcp://127.0.0.1:{unused_port.getsockname()[1]}"
            mistakes = (
                (["match", "--scheduler", nowhere], f"cannot reach a Dask scheduler at '{nowhere}'"),
                (["match", "--scheduler", "pigeon://127.0.0.1"], "cannot reach a Dask scheduler"),
                (["match", "--sette", self.folder / "absent"], "cannot run the engine"),
                (["match", "--engine", "cmd=./absent"], "cannot start './absent'"),
                (["match", "--each", "option.Hsah=1"], "no option 'Hsah'"),
                (["match", "--gmaes", "1"], "'--gmaes'"),
                (["match", "--scheduler", nowhere, "--log", self.folder / "x.log"], "cannot go with --scheduler"),
                (["selfplay", "--out", self.folder / "x.games", "--variant", "wset"], "unknown variant 'wset'"),
            )
            # All at once, so that the others run while the first waits to connect.
            for process, cause in [(self.start(*arguments, text=True), cause) for arguments, cause in mistakes]:
                with self.subTest(cause):
                    output, errors = process.communicate()
                    self.assertEqual((process.returncode, output, errors.count("\n")), (2, "", 1), errors)
                    self.assertIn(cause, errors)


class RealClusterTest(LabTest):
    """A scheduler and workers on loopback, each in an empty folder. The client's files are out of their reach."""

    def setUp(self):
        super().setUp()
        self.home = self.folder / "client"
        self.home.mkdir()
        shutil.copy(self.binary.path, self.home / "sette")
        shutil.copy(NETWORK, self.home / "my net")
        (self.home / "boards.ini").write_text("[east:plimil]\nfacing = e\n")
        (self.folder / "sette.py").write_text(NO_SETTE)
        contact = self.folder / "scheduler.json"
        self.scheduler = self.dask("scheduler", "--port", 0, "--scheduler-file", contact)
        self.wait_until(lambda: contact.exists() and contact.read_text().endswith("}"))
        self.address = json.loads(contact.read_text())["address"]
        self.observer = Client(self.address, set_as_default=False)
        self.addCleanup(self.observer.close)

    def start_workers(self, count, threads=1):
        flags = ["--nthreads", threads, "--no-nanny", "--local-directory", "."]
        workers = [self.dask("worker", self.address, *flags) for _ in range(count)]
        self.observer.wait_for_workers(count, timeout=self.timeout)
        return workers

    def dask(self, *arguments):
        flags = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        folder = tempfile.mkdtemp(prefix="machine ", dir=self.folder)
        environment = {**os.environ, "PYTHONPATH": str(self.folder)}
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return self.start(*arguments, *flags, module="dask", cwd=folder, env=environment, **quiet)

    def client(self, *arguments):
        return self.start(*arguments, "--scheduler", self.address, "--sette", "./sette", cwd=self.home, text=True)

    def finish(self, process):
        output, errors = process.communicate()
        self.assertEqual(process.returncode, 0, errors)
        return output

    def test_each_game_is_stored_once_though_a_worker_and_then_the_client_are_killed(self):
        workers = self.start_workers(2)
        flags = [*QUICK, "option.EvalFile=my net", "--variant", "east", "--variant-path", "boards.ini", "--seed", 2]
        command = ["match", *flags, "--games", 400, "--out", self.out, "--json"]

        client = self.client(*command)
        self.wait_for_lines(client, self.out, 4)
        away = self.home.rename(self.folder / "out of reach")
        self.wait_until(lambda: all(self.observer.processing().values()))
        workers[0].kill()
        self.wait_for_lines(client, self.out, lines_in(self.out) + 1)
        client.kill()
        with self.out.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX)  # waits for the process that it left behind
        before = self.out.read_bytes()
        self.assertLess(before.count(b"\n"), 400)
        away.rename(self.home)

        self.assertEqual(json.loads(self.finish(self.client(*command)))["games"], 400)
        self.assertTrue(self.out.read_bytes().startswith(before))
        self.assertEqual([record["game"] for record in json_lines(self.out)], list(range(1, 401)))
        plugins = self.observer.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.worker_plugins))
        self.assertEqual([name for name in plugins if name.startswith("sette")], [])

    def test_a_run_outlives_a_killed_worker_and_sends_its_files_to_one_that_joins(self):
        workers = self.start_workers(2)
        client = self.client("match", *QUICK, "option.EvalFile=my net", "--games", 300, "--out", self.out)
        self.wait_for_lines(client, self.out, 4)
        self.home.rename(self.folder / "out of reach")
        self.wait_until(lambda: all(self.observer.processing().values()))
        for worker in workers:
            worker.kill()
        self.start_workers(1, threads=2)
        self.assertIn("Games: 300", self.finish(client))
        self.assertEqual([record["game"] for record in json_lines(self.out)], list(range(1, 301)))

    def test_a_remote_worker_scales_clocks_and_runs_scripts_and_selfplay(self):
        self.start_workers(1)
        # It claims to be twice as fast in the client's folder as elsewhere.
        real = self.binary.path
        (self.home / "sette").write_text(
            f'#!/bin/sh\n[ "$1" = bench ] || exec "{real}" "$@"\n'
            "[ -e boards.ini ] && echo 1 nodes 200 nps || echo 1 nodes 100 nps\n"
        )
        shutil.copy(ROOT / "docs" / "examples" / "player.py", self.home)
        script = ["--engine", "cmd=python3 -S player.py", "name=script", "nodes=1"]
        timed = ["--engine", "name=timed", "st=0.01", "timemargin=60000"]
        self.finish(self.client("match", *script, *timed, "--games", 2, "--out", self.out))
        for record in read_records(self.out):
            self.assertEqual((record.data["clock_scale"], record.data.get("forfeit")), (2, None))
            first = next(turn for turn in record.moves if record.players[turn.player - 1] == "timed")
            self.assertGreater(first.time, 0.015)

        flags = ["--games", 6, "--nodes", 2, "--variant", "east", "--variant-path", "boards.ini"]
        self.finish(self.client("selfplay", "--out", "a.games", *flags, "--option", "EvalFile=my net"))
        self.assertEqual(self.binary.json(["samples", self.home / "a.games"])["files"][0]["games"], 6)

    def test_a_lost_scheduler_gets_one_line_and_the_standings(self):
        self.start_workers(1)
        client = self.client("match", *QUICK, "--games", 100_000, "--out", self.out)
        self.wait_for_lines(client, self.out, 4)
        self.observer.close()
        self.scheduler.kill()
        output, errors = client.communicate()
        self.assertEqual(client.returncode, 2, errors)
        self.assertRegex(errors.splitlines()[-1], "^sette-lab: the cluster has failed")
        self.assertNotIn("Traceback", errors)
        self.assertIn(f"Games: {lines_in(self.out)},", output)
