breaks:
  no line anchor: "See [it](#l2-cache).\n"
  like a comment in a code sample: |
    See [the totals](#totals).

    ```sh
    # Print totals
    sum
    ```
quiet:
  quoted as a sample: |
    Write "see [rule 5](#rules)" in the report.
  in a sample page with inner fences: "```md\n```sh\nls\n```\nOutput:\n```\na\n```\n\n[Setup](#setup)\n```\n"
  as GitHub makes them: "[a](#q--a), [b](#see-rates), [c](#in-a-list), [d](#बिक्री), [e](#️-risks), [f](#all-of-a_b), [g](#L3-L5)\n\n## Q &amp; A\n## See [rates][r]\n- ## In a list\n## बिक्री\n## ⚠️ Risks\n## _All_ of `a_b` ##\n\n[r]: https://example.com\n"
  each kind of anchor: |
    [a](#1-set-up-totalsh), [b](#notes-1), [c](#here), [d](#合计), [e](#underlined)

    ## 1. Set up `total.sh`
    ## Notes
    ## Notes
    ## 合计
    <a id="here"></a>

    Underlined
    ----------
doubts:
  made by a faulty generator: |
    - [Rates (net)](#rates-(net))
  in the contents of a bundled page: |
    Totals.
    ==> report/notes.md <==
    - [Rates](#rates)
  in another file: "See [rates](notes.md#rates).\n==> report/notes.md <==\n# Regions\n"
  a reworded heading: "See [it](#2-regional-totals).\n\n## 3. Totals, regional\n"
  a saved page: "Totals.\n==> report/saved.md <==\n## [Rates](#docs-rates-today)\n\nSee [it](#limits).\n"
