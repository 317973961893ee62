breaks:
  a page that forbids editing something else: |
    ==> report/SKILL.md <==
    Read [the steps](steps.md).
    ==> report/steps.md <==
    Do not edit the totals by hand. Go [back](SKILL.md), or see [the rates](rates.md).
  path after a comment, and after a comment's mark in code: "<!-- Old. --> Type `<!--`. See `references/method.md`.\n"
  page of its own project, with one like it: |
    See `spec/testing.md`.
    ==> /spec/1-testing.md <==
  namesake in another tree, so no fix: |
    Read [the towns](references/north/may/towns.md).
    ==> report/references/north/may/cities.md <==
    ==> report/references/archive/2020/may/towns.md <==
  hyphen for underscore: |
    Run `python scripts/plot-sales.py`.
    ==> report/scripts/plot_sales.py <==
  bare name listed under its folder: "## Resources\n\n### scripts/\n\n- `plot_sales.py`: draws the chart\n"
  link that resolves only from the plugin: |
    ==> /kit/.claude-plugin/plugin.json <==
    {"name": "kit"}
    ==> /kit/skills/report/SKILL.md <==
    See [the rates](rates.md).
    ==> /kit/rates.md <==
  path below a variable that the page sets: |
    ```sh
    TOOLS="${CLAUDE_SKILL_DIR}/tools"
    sh "$TOOLS/plot.sh" && sh "$TOOLS/total.sh"
    ```
    ==> report/tools/total.sh <==
  script of the project's own set-up: |
    Run `python .claude/scripts/plot_sales.py`.
    ==> /.claude/scripts/total.py <==
  page that a named page names: |
    Follow `guides/north.md`.
    ==> report/guides/north.md <==
    Go on to [the towns](towns.md).
    ==> report/guides/towns.md <==
    Back to [the north](north.md), or on to [the rates](rates.md).
  own file in the folder of an unknown host: "Run `node ~/.tool/agent/skills/report/total.mjs`.\n"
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
    Follow `notes/a.md`.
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
  in a sibling that the page names: |
    This builds on charts.

    Read `references/palette.md`.
    ==> charts/SKILL.md <==
    ==> charts/references/palette.md <==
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
  told to use it: "Fill in `assets/form.docx`.\n"
  told to read it: "First read `assets/rates.csv`.\n"
  said to be bundled: "The bundled `assets/rates.csv` has them all.\n"
  named after the skill: "All of it is done by `scripts/build_report.py`.\n==> report/scripts/x.py <==\n"
  reference in passing: "The north is special (`references/north.md`).\n"
  command on a file of a bundled folder: |
    ```sh
    cat assets/report.csv
    ```
    ==> report/assets/regions.csv <==
  script beside the entry file: "From this skill's folder:\n\n```sh\n./total.py --all\n```\n"
  bare name in a list of scripts: "## Scripts\n\n- `total.py`: adds them up\n"
  address without its scheme: "Ask [the desk](example.com/help).\n"
  label that repeats the destination: |
    Read [`reference/rates.md`](reference/rates.md).
    ==> report/references/rates.md <==
  label that spells the file: |
    Read [data/rates.md](tables/rates.md).
    ==> report/data/rates.md <==
  link that omits the usual folder: |
    Read [the rates](rates.md).
    ==> report/references/rates.md <==
  link that works only from the skill's folder: |
    ==> report/SKILL.md <==
    Follow `references/rules.md`.
    ==> report/references/rules.md <==
    Follow [the policy](../policy.md) and [the terms](../../terms.md).
    ==> /.claude/terms.md <==
    ==> report/policy.md <==
  link to a namesake, which is no proof: |
    [Drop a region](regions/drop.md)
    ==> report/references/drop.md <==
  link to a bundled folder that has the name of a sibling: |
    ==> report/SKILL.md <==
    Follow `references/sales/north/rates.md`.
    ==> report/references/sales/north/rates.md <==
    Draw [a chart](../charts).
    ==> report/references/charts/bars.md <==
    ==> charts/SKILL.md <==
  link to a page of a site that has the name of a sibling: |
    ==> report/SKILL.md <==
    Follow `references/sales/rates.md`.
    ==> report/references/sales/rates.md <==
    Draw [a chart](../charts).
    ==> charts/SKILL.md <==
  links that fit a sibling from the skill's folder: |
    ==> report/SKILL.md <==
    Follow `references/sales/rates.md`.
    ==> report/references/sales/rates.md <==
    Read [the skill](../charts/SKILL.md), [its notes](../charts/references/pies.md) and [a page](../charts/bars.md).
    ==> charts/SKILL.md <==
    ==> charts/bars.md <==
    ==> charts/references/pies.md <==
  link into the author's own machine: |
    Read [the rates](/Users/ada/.claude/skills/report/rates.md).
    ==> report/references/rates.md <==
  link in a template: |
    ==> report/SKILL.md <==
    Follow `templates/docs/guide.md`.
    ==> report/templates/docs/guide.md <==
    Follow [the style](../rules/style.md).
    ==> report/templates/style.md <==
  file that an installer may put beside the skill: |
    ==> /kit/skills/report/SKILL.md <==
    Read [the rates](../shared/rates.md).
    ==> /shared/rates.md <==
  file outside the plugin: |
    ==> /kit/.claude-plugin/plugin.json <==
    {"name": "kit"}
    ==> /kit/skills/report/SKILL.md <==
    Read [the rates](../shared/rates.md) and [the terms](../shared/terms.md).
    ==> /shared/rates.md <==
    ==> /kit/shared/terms.md <==
  command that climbs from the working directory: |
    ```sh
    python ../tools/skills/report/scripts/total.py
    ```
    ==> report/scripts/total.py <==
  old path beside the new: |
    See `reference/rates.md`, now `references/rates.md`.
    ==> report/references/rates.md <==
  namesake in an unrelated plugin: |
    ==> /one/.claude-plugin/plugin.json <==
    {"name": "one"}
    ==> /one/skills/report/SKILL.md <==
    Read [the rates](rates.md).
    ==> /two/skills/charts/SKILL.md <==
    ==> /two/skills/charts/rates.md <==
  in a copy of the skill: |
    Read `references/rates.md`.
    ==> /dist/report/SKILL.md <==
    ==> /dist/report/references/rates.md <==
  stale path from the repository's root: |
    Run `python tools/skills/report/scripts/total.py`.
    ==> report/scripts/total.py <==
  configuration kept as a repository: |
    ==> /skills/report/SKILL.md <==
    Run `~/.claude/hooks/total.sh` and `~/.claude/hooks/plot.sh`.
    ==> /settings.json <==
    {}
    ==> /hooks/plot.sh <==
  command of a plugin: |
    ==> /tools/.claude-plugin/plugin.json <==
    {"name": "tools"}
    ==> /tools/commands/total.md <==
    Run `${CLAUDE_PLUGIN_ROOT}/scripts/total.sh`, and then `scripts/deploy.sh`.
    ==> /tools/skills/report/SKILL.md <==
  a program's own variable gets no safe fix: "```python\nopen(f\"{skill_path}/method.md\")\n```\n==> report/references/method.md <==\n"
doubts:
  a script in AGENTS.md: "==> /AGENTS.md <==\nRun `node totals.mjs` before a release.\n"
  script that is given to an interpreter: "Run `sh total.sh --all`.\n"
  script that is given to an interpreter in a block: "```sh\nnode total.mjs sales.csv\n```\n"
  script of a project that it clones: |
    ```sh
    git clone https://example.com/robot.git && cd robot
    ```

    Later, run `python scripts/tension.py`.
    ==> report/scripts/total.py <==
  link that leaves the repository: "Follow [the brand](../../../../vault/brand.md).\n"
  asset of the project: |
    Patch `assets/js/app.js`.
    ==> report/assets/logo.svg <==
  pages that a program put together: |
    Read `references/all.md`.
    ==> report/references/all.md <==
    [Top](../SKILL.md) <[Index](index.md) × 25>
  link to what another step creates: "- [patterns.md](./patterns.md) (created by the set-up)\n"
  script of the code base that it works on: "Run `npm run lint`, and then run `python scripts/plot_sales.py`.\n"
  folder that a step makes: "Copy the pages to `assets/`.\n\nThen read `assets/styles.css`.\n"
  file of the skill that the page is about: |
    Everything is in `../charts/`.

    Then read `references/palette.md`.
    ==> charts/SKILL.md <==
    ==> charts/references/palette.md <==
  sibling that an installer brings along: |
    ==> /skills/sales/report/SKILL.md <==
    Run `python ../charts/scripts/plot.py`.
    ==> /skills/art/charts/SKILL.md <==
    ==> /skills/art/charts/scripts/plot.py <==
  file that git ignores: |
    Read `references/my-notes-2.md`, and read `references/private-rates.md`.
    ==> /.gitignore <==
    private-*
  file that another step adds: "Read `references/rates.md`.\n\nTODO: fill in `references/rates.md`.\n"
  page that nothing leads to: |
    Totals sales.
    ==> report/notes.md <==
    Back to [the skill](SKILL.md), or on to [the rates](rates.md).
  script that any project has: "Run `./scripts/build.sh` first.\n"
  data that nobody ships: |
    Read `assets/accounts.json`.
    ==> report/assets/logo.svg <==
  copy of a template: |
    Run `node scripts/log-in.mjs`.
    ==> report/templates/log-in.template.mjs <==
  file of a skill that the sentence names: "Ask the `ledger-rules` skill, and read its `references/tax.md`.\n"
  guide by its content: |
    Keep SKILL.md short. A long SKILL.md is slow, so split SKILL.md, and have SKILL.md link to the parts.

    Then see [the forms](references/forms.md).
  folder that an installer puts beside the skills: |
    ==> report/SKILL.md <==
    Read [the rates](../shared/rates.md).
    ==> charts/SKILL.md <==
    Read [the colours](../shared/colours.md).
  page of a folder of skills that is one skill: |
    ==> /kit/skills/SKILL.md <==
    See `skills/sales/totals.md`.
    ==> /kit/skills/sales/rates.md <==
  pointer to a project's page: "See `docs/rates.md`.\n"
  among paths that resolve: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/notes.md <==
    There are `../../../docs/north.md` and `../../../docs/south.md`.
    ==> /docs/north.md <==
  bare name to use: "Use `steps.md` for the order.\n"
  bare name to see: "There is more: see `steps.md`.\n"
  few dead links in a bundled page: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/references/more.md <==
    [North](north.md), [South](south.md)
  path into a sibling that lacks the file: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/notes.md <==
    The colours come out of `~/.claude/skills/charts/references/palette.md`.
    ==> charts/SKILL.md <==
  passing mention: "The old numbers came from somewhere near `scripts/total.py`, roughly.\n"
  copied page whose links are mostly dead: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/references/api.md <==
    [Get](get.md), [put](put.md), [list](list.md), [drop](drop.md) and [move](move.md).
  copied page that gives its source: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/references/api.md <==
    Source: https://example.com/api

    [Get](get.md)
  pages that a script copies: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/references/api.md <==
    [Get](get.md)
    ==> /tools/sync-report.sh <==
passes:
  link in a comment: "<!--\nSee [the method](references/method.md).\n-->\n"
  link in a sample page with inner fences: "```md\n```sh\nls\n```\nOutput:\n```\na\n```\n\n[Setup](docs/setup.md)\n```\n"
  link in a page to be generated: "## Index template\n\n[The north](north.md)\n"
  link from a sample readme: "Please read [how to help](CONTRIBUTING.md).\n"
  link to a page of a site: "[Prices](shop/prices)\n"
  guide to writing skills: |
    ==> skill-authoring/SKILL.md <==
    Have the agent read `references/method.md` and `references/terms.md`, and see `steps.md`.
  page that is a template: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/templates/guide.md <==
    See `references/method.md`.
  folder that the skill has not: "Each month, `ledger/north.md` gets longer, as does `docs/north.md`.\n"
  path in a shell sample: "```sh\nwc references/rates.csv\n```\n"
  log of past work: |
    ==> report/SKILL.md <==
    Totals sales.
    ==> report/decisions.md <==
    We chose to use `scripts/total.py`.
  only a folder: "Pictures are in `assets/photos/`.\n"
  sample argument: "```sh\npython scripts/plot.py assets/report.csv\n```\n\n==> report/scripts/plot.py <==\n"
  caption of a sample: "## references/report.yaml\n\n```yaml\nkind: Report\n```\n"
  script of the site being built: "Read `scripts/menu.js` to learn what it exports.\n"
  scripts copied to the project: "```sh\nnode scripts/sales/total.mjs\n```\n\n==> report/scripts/total.mjs <==\n"
  file of another product: "Read the planner's `references/method.md`.\n"
  bare name that is optional: "Use `steps.md` for the order, if it exists.\n"
  bare name that the skill writes: "Write `steps.md` first.\n\nUse `steps.md` for the order.\n"
  bare names of a workspace: "Keep `goals.md` and `risks.md` fresh. Use `steps.md` for the order.\n"
  created by the skill: "Write the notes to `references/notes.md`.\n\nLater, read `references/notes.md`.\n"
  written by another of the project's skills: |
    Read `docs/plan.md`.
    ==> plan/SKILL.md <==
    **Output:** `docs/plan.md`
    ==> /docs/index.md <==
  sought: "Glob for `references/local.md`, and read it.\n"
  in escaped fences: |
    \`\`\`yaml
    entry: python3 scripts/check.py
    \`\`\`
  script of the code base that it describes: |
    The parser is in `src/parse.rs`, with `src/lex.rs` and `src/lib.rs`.

    Run `scripts/coverage.sh`.
  link to where an installer puts it: "See [the plan](.agent/plan.md).\n"
  file of the user's project, by a variable: |
    ==> /skills/report/SKILL.md <==
    Read `{project-root}/references/steps.md`.
  bare name that the other skills pass around: |
    ## Resources

    - `findings.md`: what is known
    ==> plan/SKILL.md <==
    The plan builds on findings.md.
    ==> review/SKILL.md <==
    The review questions findings.md.
  negated: "Do not use `scripts/total.py`.\n"
  guarded: "Read `references/local.md` if it exists.\n"
  example: "Big files, such as `references/atlas.md`, slow it down.\n"
  planned: "Planned for later:\n\n- `references/forecast.md`\n"
  in the user's project: "Run `scripts/deploy.sh` in your project.\n"
  copy destination: "```sh\ncp start.sh scripts/start.sh\n```\n"
  a link is not aimed at just any README: "See `references/a.md`.\n==> report/references/a.md <==\nSee [the tour](../README.md).\n==> README.md <==\n"
quiet:
  a script in AGENTS.md that is in some folder: "==> /AGENTS.md <==\nRun `node totals.mjs`.\n==> /tools/totals.mjs <==\n"
  a script in AGENTS.md that is built: "==> /AGENTS.md <==\nRun `node totals.mjs`.\n==> /.gitignore <==\ntotals.mjs\n"
  a script in AGENTS.md that is only named: "==> /AGENTS.md <==\n`totals.py` adds them up.\n"
  a script in AGENTS.md in another folder: "==> /AGENTS.md <==\nRun `cd ../shop && node totals.mjs`.\n"
  script of any project, given to an interpreter: "Run `python manage.py migrate`, and then `sh build.sh`.\n"
  script of a code base, given to an interpreter: "From the repository root, run `sh total.sh --all`.\n"
  script that is given to an interpreter in another folder: "```sh\ncd shop\nsh total.sh\n```\n"
  script that is given to an interpreter, and is bundled: |
    Run `sh total.sh --all`.
    ==> report/scripts/total.sh <==
  path in a comment of several lines: "<!--\nSee `references/method.md`.\n-->\n"
  variable that the page aims elsewhere: |
    ```sh
    SKILL_DIR=~/skills/report/assets
    cp "$SKILL_DIR/logo.svg" .
    ```
    ==> report/assets/logo.svg <==
  list of what is made: "Files created:\n\n- [totals.md](./totals.md)\n"
  row of a changelog: "## Changelog\n\n- 2.0: `references/tax.md` is shorter.\n"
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
  links that stand for others: "[The ticket](ticketUrl), [a guide](your-guide.md) and [the totals](output/totals.csv).\n"
  bare name that any project has: |
    See `README.md`.
  bare name that is a placeholder: "See `my-notes.md`.\n"
  bare name of a day's notes: "See `2026-01-05.md`.\n"
  bare name in sample code: "```md\nSee steps.md for the order.\n```\n"
  bare name of a file elsewhere: |
    See `steps.md`.
    ==> /docs/steps.md <==
  supplied by an installer: |
    Read `${CLAUDE_SKILL_DIR}/references/method.md`.
    ==> /.claude/install.sh <==
    ==> /.claude/references/method.md <==
  project's file with a bundled namesake: |
    Open `docs/plans/week.md`.
    ==> report/references/week.md <==
  diagram of bundled pages: "```\n├── references/method.md\n```\n\n==> report/references/terms.md <==\n"
