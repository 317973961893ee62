"""The entry point. It chooses a surface before importing one."""

import atexit
import gc
import os
import sys

from skilllint.model import streams


def main() -> None:
    arguments, status = sys.argv[1:], list[int]()
    atexit.register(_leave, status)  # first, so that it runs after every other handler
    gc.disable()  # looking for cycles costs a tenth of a run; the server does it between calls
    streams.prepare()
    # Hooks run at every prompt and edit, so their usual spellings skip the command line's imports.
    if arguments == ["hook", "prompt"]:
        from skilllint.context.hints import prompt_hook

        code = prompt_hook.respond(sys.stdin.buffer.read())
    elif arguments[:1] == ["hook"] and _are_plugin_options(arguments[1:]):
        from skilllint.hook import respond

        code = respond(sys.stdin.buffer.read(), arguments[2::2])
    else:
        code = run(arguments)
    status.append(_flushed(code))
    sys.exit(status[0])


def _are_plugin_options(arguments: list[str]) -> bool:
    return len(arguments) % 2 == 0 and all(flag == "--plugin" for flag in arguments[::2])


def run(arguments: list[str]) -> int:
    """Replay the last run of this command line if that still holds, and otherwise run it."""
    from skilllint.engine.replay import replay

    if replayed := replay(arguments):
        output, code = replayed
        return _flushed(code, output)
    from skilllint import cli

    return cli.run(arguments)


def _flushed(code: int, output: str = "") -> int:
    """Short output is written only now, so a full disk may show only now."""
    try:
        sys.stdout.buffer.write(output.encode(sys.stdout.encoding, streams.ERRORS))
        sys.stdout.flush()
    except BrokenPipeError:
        pass
    except OSError as error:
        if code != 2:  # otherwise an error has been printed already
            print(f"skilllint: Could not write the output: {error.strerror}.", file=sys.stderr)
        return 2
    return code


def _leave(status: list[int]) -> None:
    """After a finished run, skip freeing every object one by one."""
    if status:
        try:
            sys.stdout.flush()
        finally:
            os._exit(status[0])


if __name__ == "__main__":
    main()
