breaks:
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
