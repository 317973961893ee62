breaks:
  a method does not count: |
    ---
    handler: handler.py
    ---
    ==> report/handler.py <==
    raise SystemExit("never imported")
    class Bot:
        def handle(self): ...
    ==> /skilllint.toml <==
    policy = [{ handler-function = "handle" }]
quiet:
  an import counts: |
    ---
    handler: handler.py
    ---
    ==> report/handler.py <==
    from shared import run as handle
    ==> /skilllint.toml <==
    policy = [{ handler-function = "handle" }]
