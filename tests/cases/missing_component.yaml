breaks:
  a source above Codex's plugin: |
    ==> /.agents/plugins/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "books", "source": "./", "category": "Finance"}]}
    ==> /books/.codex-plugin/plugin.json <==
    {"name": "books"}
  Codex's folder of skills is empty: |
    ==> /.codex-plugin/plugin.json <==
    {"name": "books", "skills": "./skills/"}
    ==> /skills/notes.txt <==
    None yet.
  a source that repeats Copilot's pluginRoot: |
    ==> /.github/plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Us"}, "metadata": {"pluginRoot": "./kits"}, "plugins": [{"name": "books", "source": "./kits/books"}]}
    ==> /kits/books/plugin.json <==
    {"name": "books"}
  slip: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": "./extra/reprot"}
    ==> /extra/report/SKILL.md <==
    Totals.
  pattern: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "commands": "./more/*.md"}
  too shallow: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": "./extra"}
    ==> /extra/money/report/SKILL.md <==
    Totals.
  source: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "metadata": {"pluginRoot": "./plugins"}, "plugins": [{"name": "books", "source": "./books"}]}
    ==> /plugins/books/SKILL.md <==
    Totals.
  from the marketplace's folder: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./books", "skills": ["./books/extra/report"]}]}
    ==> /books/extra/report/SKILL.md <==
    Totals.
  folder of skills as a source: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./skills"}]}
    ==> /skills/report/SKILL.md <==
    Totals.
  Codex's skills: |
    ==> /.codex-plugin/plugin.json <==
    {"skills": "./skills"}
    ==> /extra/report/SKILL.md <==
    Totals.
  Gemini's context: |
    ==> /gemini-extension.json <==
    {"contextFileName": "NOTES.md"}
  absent plugin beside a listed one: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "ts", "source": "./lint-ts"}, {"name": "js", "source": "./lint-js"}]}
    ==> /lint-js/SKILL.md <==
  entry file at the top of the plugin: |
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "skills": "./SKILL.md"}
    ==> /SKILL.md <==
    Totals sales.
doubts:
  icon: |
    ==> report/SKILL.md <==
    Totals.
    ==> report/agents/openai.yaml <==
    interface:
      icon_small: ./assets/icon.png
  Codex plugin with no skills: |
    ==> /.codex-plugin/plugin.json <==
    {"skills": "./skills/"}
quiet:
  an entry that stands in for Codex's manifest: |
    ==> /.agents/plugins/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "books", "source": "./", "category": "Finance"}]}
    ==> /skills/report/SKILL.md <==
    Totals.
  bare name below a root: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "metadata": {"pluginRoot": "./plugins"}, "plugins": [{"name": "books", "source": "books"}]}
    ==> /plugins/books/SKILL.md <==
    Totals.
  paths of a remote plugin: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": {"source": "github", "repo": "shop/books"}, "skills": ["./extra"]}]}
  submodule that is not checked out: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./vendor/books"}]}
    ==> /.gitmodules <==
    [submodule "books"]
      path = vendor/books
