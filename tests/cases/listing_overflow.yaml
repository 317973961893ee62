breaks:
  a host's root: |
    ---
    description: <Totals. × 30>
    ---
    ==> /skilllint.toml <==
    rules.listing_overflow.claude-code = 6400
doubts:
  a marketplace: |
    ==> /skilllint.toml <==
    rules.listing_overflow.claude-code = 6800
    ==> /.claude-plugin/marketplace.json <==
    {"plugins": [{"name": "a", "source": "./a"}, {"name": "b", "source": "./b"}]}
    ==> /a/skills/one/SKILL.md <==
    ---
    description: <Totals. × 30>
    ---
    ==> /b/skills/two/SKILL.md <==
    ---
    description: <Charts. × 30>
    ---
