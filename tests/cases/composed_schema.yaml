breaks:
  several problems: |
    ==> /a.yaml <==
    name: reader
    tools:
      - name: builtin/read_file
        writes: perhaps
    mcp_servers:
      - name: tracker
        transport: http
  not YAML: "==> /a.yaml <==\nname: local/reader\ntools: [builtin/read_file\n"
quiet:
  other YAML: |
    ==> /package.yml <==
    name: acme/widgets
    description: A package.
    tools: [hammer]
    ==> /Taskfile.yaml <==
    name: acme/build
    includes: [tasks/docs.yml]
    ==> /.github/workflows/ci.yml <==
    name: build/test
    on: push
    jobs: {a: {steps: [{uses: builtin/checkout}]}}
