breaks:
  link: "Start with [the method](references/method.md).\n"
  link definition: "Start with [the method].\n\n[the method]: references/method.md\n"
  pointer in a code span: "See `references/method.md`.\n"
  pointer on the line before: "For the details, refer to\n`references/method.md`.\n"
  command: "```bash\npython3 scripts/total.py --all\n```\n"
  skill variable: "Run `sh ${CLAUDE_SKILL_DIR}/total.sh`.\n"
  listed resource: "## Resources\n\n- `assets/regions.csv`: the regions\n"
  pointer in a code comment: "```python\n# See references/method.md\ntotal()\n```\n"
  Chinese: "详见references/method.md中的说明。\n"
  Japanese: "`references/method.md` を参照してください。\n"
  Korean: "`references/method.md`를 참고하세요.\n"
  letter case: |
    See METHOD.md for more.
    ==> report/method.md <==
    Add them up.
  link that omits a folder, in a bundled file: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/notes/a.md <==
    Then [rates](./rates%20table.md#north).
    ==> report/data/rates table.md <==
    # North
  two files fit: |
    Read [the rates](rates.md).
    ==> report/a/rates.md <==
    ==> report/b/rates.md <==
  only in a sibling: |
    Run `python scripts/plot.py`.
    ==> charts/SKILL.md <==
    ==> charts/scripts/plot.py <==
  one step too few: |
    Follow [the policy](../policy.md).
    ==> /.claude/policy.md <==
  similar name: |
    Read `references/region-list.md`.
    ==> report/references/regions-list.md <==
  plugin root: |
    ==> /tools/.claude-plugin/plugin.json <==
    {"name": "tools"}
    ==> /tools/skills/report/SKILL.md <==
    Run `${CLAUDE_PLUGIN_ROOT}/scripts/total.sh`.
  name with spaces: "See `references/API Guide.md`.\n"
  HTML attributes: "<img alt=\"Flow\" src=\"assets/flow.png\">\n\n<a href='method.md#sums'>The method</a>\n"
  link after the mention of a comment: "Comments open with `<!--`. Start with [the method](method.md).\n"
  hook command: |
    ---
    hooks:
      Stop:
        - hooks:
            - type: command
              command: "${CLAUDE_SKILL_DIR}/scripts/tidy.sh"
    ---
  link after a sample page with inner fences: "```md\n```sh\nls\n```\n```\nOutput:\n```\n\n[The method](references/method.md)\n"
  pointer after a sample page that shares its closing fence: "```md\n```sh\nls\n```\n\nRead `references/method.md`.\n\n```\nls\n```\n"
doubts:
  link in a comment: "<!--\nSee [the method](references/method.md).\n-->\n"
  passing mention: "The old numbers came from somewhere near `scripts/total.py`, roughly.\n"
  guide to writing skills: |
    ==> skill-authoring/SKILL.md <==
    Have the agent read `references/method.md`.
passes:
  created by the skill: "Write the notes to `references/notes.md`.\n\nLater, read `references/notes.md`.\n"
  negated: "Do not use `scripts/total.py`.\n"
  guarded: "Read `references/local.md` if it exists.\n"
  example: "Big files, such as `assets/logo.png`, slow it down.\n"
  planned: "Planned for later:\n\n- `references/forecast.md`\n"
  in the user's project: "Run `scripts/deploy.sh` in your project.\n"
  copy destination: "```sh\ncp start.sh scripts/start.sh\n```\n"
quiet:
  escapes and spaces: |
    See [a](a\_b.md), [c](c&amp;d.md), `references/API Guide.md` and <img src="e%20f.png">.
    ==> report/a_b.md <==
    ==> report/c&d.md <==
    ==> report/references/API Guide.md <==
    ==> report/e f.png <==
  HTML that is shown or leads elsewhere: |
    Write `<img src="assets/a.png">`, <a href="https://example.com/b.md">b</a> or <a href="pricing">c</a>.

    ```html
    <script src="assets/app.js"></script>
    ```
  found against each base: |
    Read `references/a.md`, `docs/b.md`, `ledger/c.md`, `~/.claude/skills/ledger/c.md` and [d](../ledger/c.md).
    ==> report/references/a.md <==
    ==> /docs/b.md <==
    ==> ledger/SKILL.md <==
    ==> ledger/c.md <==
  sibling named nearby: |
    The charts skill has it: run `scripts/plot.py`.
    ==> charts/SKILL.md <==
    ==> charts/scripts/plot.py <==
  extra root: |
    Run `python scripts/total.py`.
    ==> /skilllint.toml <==
    extra-roots = ["tools"]
    ==> /tools/report/scripts/total.py <==
  after cd: "```sh\ncd web && node scripts/size.js\n```\n"
  placeholders: "Read `references/<region>.md`, `references/*.md` and `scripts/your_script.py`.\n"
  run-time files: "Read `output/totals.json`, `scripts/.env` and `${CLAUDE_SKILL_DIR}/config.json`.\n"
  tree diagram: "```\nreport/\n└── references/method.md\n```\n"
  sample code: "```js\nimport logo from '../assets/logo.png'\n```\n"
  link in a sample: "````md\n```\nx\n```\nSee [a](references/a.md).\n````\n\nAnd `[b](b.md)` is a link.\n"
  addresses: "See https://example.com/references/a.md and [b](mailto:b@example.com).\n"
  slashes in prose: "Check scripts/references/assets and tools/list.\n"
  link in a sample page with inner fences: "```md\n```sh\nls\n```\nOutput:\n```\na\n```\n\n[Setup](docs/setup.md)\n```\n"
