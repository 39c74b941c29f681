"""Mutation testing of geometry/ and scenarios/: print each mutant that survives, then the counts.

python -m benchmarks.mutation [PATTERN ...]

A pattern such as `geometry/*` or `*/drops.py:judge_*` chooses functions. mutmut makes the mutants.
Its own runner collects the tests afresh for each, which would take hours, so here they are
collected once, and a fork swaps one function's code and calls the tests that reach it. The work is
done in a copy, one mutant at a time and at low priority. It needs `fork`, so on Windows use WSL.
"""

import argparse
import inspect
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import textwrap
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from difflib import unified_diff
from fnmatch import fnmatch
from functools import partial
from importlib import import_module
from io import StringIO
from multiprocessing import RawValue
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType
from typing import Any, NamedTuple

import libcst
import pytest
from hypothesis import Phase, settings

ROOT = Path(__file__).parent.parent
MUTATED = ["geometry", "scenarios"]
COPIED = [*MUTATED, "benchmarks", "docs", "examples", "referee", "tests"]
# These choose a layout or a move, or estimate a position, and decide no verdict.
LEFT_OUT = re.compile(
    r"skirmish/layout/|geometry/(camera|sightings|surfaces)"
    r"|blam/(alphabeta|compact|forecast|search|solo)"
)
TESTS = [
    "tests/scenarios",
    "tests/geometry",
    "tests/test_cases.py",
    # Corrections, results and the writing of lines are mostly tested through a session.
    "tests/referee/notation",
    "tests/referee/session",
    "tests/referee/event/test_organising.py",
    "tests/referee/event/test_roles.py",
    "tests/referee/photo/test_surveying.py",
    "--ignore=tests/scenarios/skirmish/layout",
    "--ignore-glob=*/test_search*",
    "--ignore=tests/geometry/test_camera.py",
    # Whole random games take a hundred times as long as an example, for every survivor.
    "--ignore=tests/scenarios/skirmish/test_properties.py",
    "--ignore=tests/referee/session/test_machine.py",
]
# mutmut passes over a decorated function, so these are commented out.
DECORATORS = re.compile(r"@(property|cache|lru_cache|cached_property)\b")
MEMORY_BYTES = 4 << 30


class Test(NamedTuple):
    call: Callable[[], object]
    file: str
    seconds: float


class Mutant(NamedTuple):
    function: str  # With its class, if it has one.
    original: str
    mutated: str


class Suite:
    """The tests, collected by pytest, and the functions that each one reaches."""

    def __init__(self) -> None:
        self._items: list[Any] = []
        with traced() as self.run_on_import, redirect_stdout(sys.stderr):
            import_module("tests.conftest")
            # A failure need not be shrunk.
            settings.register_profile("mutation", settings.default, phases=[Phase.generate])
            settings.load_profile("mutation")
            options = ["--collect-only", "-qq", "--noconftest", "--assert=plain"]
            if pytest.main([*options, *TESTS], plugins=[self]):
                sys.exit("The tests could not be collected.")
        self.reaching: dict[CodeType, list[Test]] = defaultdict(list)
        for item in self._items:
            given = item.callspec.params if hasattr(item, "callspec") else {}
            fixtures = set(item.fixturenames) - set(given)
            if fixtures - {"tmp_path"}:
                continue  # Only pytest can supply the others.
            call = partial(item.obj, **given)
            if fixtures:
                call = partial(in_new_folder, call)
            empty_caches()
            start = time.process_time()
            with traced() as reached:
                run_test(call)
            test = Test(call, item.path.stem, time.process_time() - start)
            for code in reached:
                self.reaching[code].append(test)
        empty_caches()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._items = session.items


@contextmanager
def traced() -> Iterator[set[CodeType]]:
    called: set[CodeType] = set()
    sys.settrace(lambda frame, *_: called.add(frame.f_code))
    yield called
    sys.settrace(None)


def in_new_folder(test: Callable[..., object]) -> None:
    with TemporaryDirectory(dir=Path.cwd()) as folder:
        test(tmp_path=Path(folder))


def run_test(call: Callable[[], object]) -> None:
    language = import_module("referee.language")
    with language.using_display(language.Display()):
        call()


def empty_caches() -> None:
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.partition(".")[0] in MUTATED else ():
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def mutants_of(path: Path) -> dict[str, list[Mutant]]:
    # mutmut reads the working folder when it is imported.
    from mutmut.mutation.file_mutation import create_mutations, deep_replace

    source = DECORATORS.sub(r"#\1", path.read_text("utf-8"))
    module, mutations, *_ = create_mutations(str(path), source)
    classes = (node for node in module.body if isinstance(node, libcst.ClassDef))
    owners = {member: f"{node.name.value}." for node in classes for member in node.body.body}
    mutants = defaultdict(list)
    for mutation in mutations:
        if isinstance(function := mutation.contained_by_top_level_function, libcst.FunctionDef):
            changed = deep_replace(function, mutation.original_node, mutation.mutated_node)
            name = owners.get(function, "") + function.name.value
            mutants[name].append(Mutant(name, *map(module.code_for_node, (function, changed))))
    return mutants


def bare_function(namespace: dict[str, Any], name: str) -> Any:
    owner, _, member = name.rpartition(".")
    value = vars(namespace[owner])[member] if owner else namespace[member]
    return inspect.unwrap(getattr(value, "fget", None) or getattr(value, "func", value))


def install(mutant: Mutant, namespace: dict[str, Any]) -> None:
    owner = mutant.function.rpartition(".")[0]
    source = mutant.mutated
    if owner:
        source = f"class {owner}:\n{textwrap.indent(source, '    ')}"
    exec(source, scratch := dict(namespace))
    old, new = (bare_function(each, mutant.function) for each in (namespace, scratch))
    for attribute in "__code__", "__defaults__", "__kwdefaults__":
        setattr(old, attribute, getattr(new, attribute))


def fate_in_a_fork(mutant: Mutant, namespace: dict[str, Any], tests: list[Test]) -> str:
    """The test that kills the mutant moves to the front, since it is likely to kill the next."""
    running = RawValue("i")
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
            sys.stdout = sys.stderr = StringIO()
            install(mutant, namespace)
            for index, test in enumerate(tests):
                running.value = index
                signal.setitimer(signal.ITIMER_PROF, 2 + 5 * test.seconds)
                run_test(test.call)
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if not status:
        return "survived"
    tests.insert(0, tests.pop(running.value))
    return "timed out" if status == -signal.SIGPROF else "killed"


def fate_on_import(mutant: Mutant, path: Path) -> str:
    """For a function that builds a table as its module loads, which a fork is too late for."""
    source = path.read_text("utf-8")
    path.write_text(source.replace(mutant.original.strip(), mutant.mutated.strip()), "utf-8")
    own = [str(test) for test in Path("tests").rglob(f"test_{path.name}")]
    command = [sys.executable, "-B", "-m", "pytest", "-xq", *(own or TESTS)]
    done = subprocess.run(command, capture_output=True)
    path.write_text(source, "utf-8")
    return "killed" if done.returncode else "survived"


def try_file(path: Path, suite: Suite, patterns: list[str]) -> Counter[str]:
    fates: Counter[str] = Counter()
    namespace = vars(import_module(".".join(path.with_suffix("").parts)))
    for name, mutants in mutants_of(path).items():
        if not any(fnmatch(f"{path}:{name}", pattern) for pattern in patterns):
            continue
        code = bare_function(namespace, name).__code__
        tests = sorted(
            suite.reaching[code], key=lambda t: (t.file != f"test_{path.stem}", t.seconds)
        )
        # A fault of the method must not pass for a kill.
        control = mutants[0]._replace(mutated=mutants[0].original)
        if fate_in_a_fork(control, namespace, tests) != "survived":
            sys.exit(f"The tests of {path}:{name} fail with no mutation.")
        for mutant in mutants:
            if not tests and code in suite.run_on_import:
                fate = fate_on_import(mutant, path)
            else:
                fate = fate_in_a_fork(mutant, namespace, tests)
            fates[fate] += 1
            if fate == "survived":
                print(f"{path}:{name}", *difference(mutant), sep="\n", flush=True)
    return fates


def difference(mutant: Mutant) -> list[str]:
    lines = list(unified_diff(mutant.original.splitlines(), mutant.mutated.splitlines(), n=0))
    return [f"  {line[0]} {line[1:].strip()}" for line in lines[2:] if line[0] != "@"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"])
    patterns = [each if ":" in each else f"{each}:*" for each in parser.parse_args().patterns]
    os.nice(10)
    with TemporaryDirectory() as folder, chdir(folder):
        for name in COPIED:
            shutil.copytree(ROOT / name, name, ignore=shutil.ignore_patterns("__pycache__"))
        shutil.copy(ROOT / "pyproject.toml", ".")
        Path("setup.cfg").write_text(f"[mutmut]\nsource_paths={MUTATED[0]}\n")
        sys.path.insert(0, folder)
        os.environ["REFEREE_HOME"] = folder
        suite = Suite()
        paths = sorted(path for name in MUTATED for path in Path(name).rglob("*.py"))
        files = [pattern.partition(":")[0] for pattern in patterns]
        wanted = (path for path in paths if any(fnmatch(str(path), file) for file in files))
        chosen = (path for path in wanted if not LEFT_OUT.search(str(path)))
        counts = {str(path): try_file(path, suite, patterns) for path in chosen}
    for label, fates in {**counts, "In all": sum(counts.values(), Counter())}.items():
        if fates:
            each = ", ".join(f"{count} {fate}" for fate, count in sorted(fates.items()))
            print(f"{label:36} {fates.total():5} mutants: {each}")


if __name__ == "__main__":
    main()
