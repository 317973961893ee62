"""The entry point. It chooses a surface before importing one."""

import gc
import os
import sys


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] != ["serve"]:
        gc.disable()  # a short run makes few cycles, and looking for them costs a tenth of its time
    if arguments == ["hook"]:
        from skilllint.hook import respond

        code = respond(sys.stdin.buffer.read())
    else:
        from skilllint.cli import run

        code = run(arguments)
    try:
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    gc.freeze()  # spares the last collection, at exit
    sys.exit(code)


if __name__ == "__main__":
    main()
