breaks:
  an Agent Plugins package under another name: |
    ==> /.agents/plugins/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "books", "source": "./"}]}
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "ledger"}
  not strict: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./", "strict": false, "skills": ["./"]}]}
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
  dependency: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./"}]}
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "dependencies": ["tax"]}
  Codex's name: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./"}]}
    ==> /.codex-plugin/plugin.json <==
    {"name": "ledger"}
  Codex's own marketplace: |
    ==> /.agents/plugins/marketplace.json <==
    {"plugins": [{"name": "books", "source": {"source": "local", "path": "./"}}]}
    ==> /.codex-plugin/plugin.json <==
    {"name": "ledger"}
  entry with the newer version: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "books", "source": "./", "version": "1.10.0"}]}
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "version": "1.9.0"}
  entry with a prerelease: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "books", "source": "./", "version": "2.0-rc1"}]}
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "version": "2.0.0"}
quiet:
  the name in Codex's manifest beside an Agent Plugins one: |
    ==> /.agents/plugins/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "books", "source": "./"}]}
    ==> /plugin.json <==
    {"$schema": "https://agent-plugins.org/schemas/1.0.0/plugin.schema.json", "name": "books"}
    ==> /.codex-plugin/plugin.json <==
    {"name": "ledger"}
  not strict, with no list: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./", "strict": false}]}
    ==> /.claude-plugin/plugin.json <==
    {"name": "books"}
  not strict, with no manifest: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./", "strict": false, "skills": ["./"]}]}
  dependencies at hand or elsewhere: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./"}, {"name": "tax", "source": "./tax"}]}
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "dependencies": ["tax", "pay@bank", {"name": "fx", "marketplace": "bank"}]}
  another name for Claude Code: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "owner": {"name": "Shop"}, "plugins": [{"name": "books", "source": "./"}]}
    ==> /.claude-plugin/plugin.json <==
    {"name": "ledger"}
doubts:
  an entry that lags: |
    ==> /.claude-plugin/marketplace.json <==
    {"name": "shop", "plugins": [{"name": "books", "source": "./", "version": "1.0.0"}]}
    ==> /.claude-plugin/plugin.json <==
    {"name": "books", "version": "1.1.0"}
