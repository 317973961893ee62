breaks:
  in another file: "See [rates](notes.md#rates).\n==> report/notes.md <==\n# Regions\n"
quiet:
  each kind of anchor: |
    [a](#1-set-up-totalsh), [b](#notes-1), [c](#here), [d](#合计), [e](#underlined)

    ## 1. Set up `total.sh`
    ## Notes
    ## Notes
    ## 合计
    <a id="here"></a>

    Underlined
    ----------
