breaks:
  in a header: |
    ==> /a.yaml <==
    name: local/tracker
    mcp_servers:
      - {name: t, transport: http, url: "https://example.com", headers: {Authorization: Bearer made-up-1}}
quiet:
  variables and placeholders: |
    ==> /a.yaml <==
    name: local/tracker
    mcp_servers:
      - name: t
        command: t
        env: {A_TOKEN: "${A}", B_TOKEN: <your token>, LOG_LEVEL: debug, SSH_KEY: ~/.ssh/id}
