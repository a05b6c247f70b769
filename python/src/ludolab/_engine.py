"""Finds the ludolab command, starts it, and talks to it. src/strategy/pipe.ts is the other end."""

import contextlib
import functools
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any, cast

import numpy as np
from numpy.typing import ArrayLike

from ._version import __version__

JSON, ROWS, ACTIONS = range(3)
HEAD = struct.Struct("=ii")

# The seconds that the command gets to save its work and end its programs.
GRACE = 10

INSTALL = (
    f"Install ludolab {__version__}, which needs Node.js: in its clone, run `npm pack` and then "
    f"`npm install -g ludolab-{__version__}.tgz`. Or set LUDOLAB to the path of the command, or of dist/cli/main.js."
)


class LudolabError(Exception):
    """What the engine said went wrong, in its own words."""


class InputError(LudolabError, ValueError):
    """Something that was given cannot be used. Nothing has been played."""


class RunError(LudolabError, RuntimeError):
    """Play began and could not finish."""


def find_command() -> tuple[str, ...]:
    named = os.environ.get("LUDOLAB")
    if named and named.endswith(".js") and Path(named).is_file():
        return _checked((shutil.which("node") or "node", str(Path(named).resolve())))
    found = shutil.which(named or "ludolab")
    if found is None:
        missing = f"LUDOLAB is {named!r}, which is no command" if named else "The ludolab command is not on the PATH"
        raise LudolabError(f"{missing}. {INSTALL}")
    return _checked((found,))


@functools.cache
def _checked(command: tuple[str, ...]) -> tuple[str, ...]:
    try:
        version = subprocess.run([*command, "--version"], capture_output=True, check=True, text=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError) as error:
        raise LudolabError(f"Cannot run {' '.join(command)}: {error}. {INSTALL}") from None
    if version.split(".")[:2] != __version__.split(".")[:2]:
        raise LudolabError(f"This package is {__version__}, and {command[-1]} is {version[:40]}. {INSTALL}")
    return command


def start(*words: str, stderr: int | None = None) -> "subprocess.Popen[bytes]":
    """In a session of its own, so that Ctrl-C comes to Python alone."""
    env = {"LUDOLAB_PYTHON": sys.executable, **os.environ, "LUDOLAB_PARENT": str(os.getpid())}
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*find_command(), *words], stdin=pipe, stdout=pipe, stderr=stderr, env=env, start_new_session=True
    )


def stop(process: "subprocess.Popen[bytes]") -> None:
    """Asks first, so that what was finished is saved and programs are ended."""
    process.terminate()
    for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
        with contextlib.suppress(OSError):
            pipe.close()
    try:
        process.wait(GRACE)
    except subprocess.TimeoutExpired:
        pass
    finally:
        process.kill()
        process.wait()


def plain(value: object) -> object:
    """What JSON does not know, as something that it does."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise InputError(f"{value!r} cannot be given to ludolab.")


def in_camel_case(options: Mapping[str, object]) -> dict[str, object]:
    def camel(first: str, *rest: str) -> str:
        return first + "".join(word.capitalize() for word in rest)

    return {camel(*name.split("_")): value for name, value in options.items()}


def _end(process: "subprocess.Popen[bytes]", folder: str, owner: int) -> None:
    # A forked child has a copy of this object, but the process is not its own.
    if os.getpid() == owner:
        stop(process)
        shutil.rmtree(folder, ignore_errors=True)


class Engine:
    """One `ludolab pipe`, which serves one request."""

    def __init__(self, request: Mapping[str, object]) -> None:
        self._process = start("pipe")
        self._in, self._out = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        self._answer = Path(tempfile.mkdtemp(prefix="ludolab-"), "answer.json")
        self.close = weakref.finalize(self, _end, self._process, str(self._answer.parent), os.getpid())
        self.send_json({**request, "answerTo": self._answer})

    def _send(self, kind: int, content: bytes) -> None:
        try:
            self._in.write(HEAD.pack(kind, len(content)) + content)
            self._in.flush()
        except BrokenPipeError:
            pass  # It has ended, and its answer says why.

    def send_json(self, value: object) -> None:
        self._send(JSON, json.dumps(value, default=plain).encode())

    def send_actions(self, actions: ArrayLike) -> None:
        self._send(ACTIONS, np.asarray(actions, np.int32).tobytes())

    def receive(self) -> Any:
        """Rows as bytes, or what some JSON held, or None once it has ended."""
        head = self._out.read(HEAD.size)
        if len(head) < HEAD.size:
            return None
        kind, length = HEAD.unpack(head)
        content = self._out.read(length)
        if len(content) < length:
            return None
        return content if kind == ROWS else json.loads(content)

    def answer(self) -> dict[str, Any]:
        """Waits for its end, and gives what it found or raises what went wrong."""
        try:
            status = self._process.wait()
            if not self._answer.exists():
                raise RunError(f"ludolab ended with status {status}, and gave no answer.")
            found: dict[str, Any] = json.loads(self._answer.read_bytes())
        finally:
            self.close()
        if "error" in found:
            raise (InputError if found["error"]["isInput"] else RunError)(found["error"]["message"])
        return found
