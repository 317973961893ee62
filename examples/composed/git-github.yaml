name: local/git-github
description: Runs git, and files and lists GitHub issues.
tools:
  - name: builtin/shell_execute
  - name: tag_release
    writes: true
    checkpoint: true
includes:
  - name: local/file-reader
mcp_servers:
  - name: github
    command: github-mcp-server
    args: [stdio]
    env:
      GITHUB_PERSONAL_ACCESS_TOKEN: "${GITHUB_TOKEN}"
    tool_filter:
      include: [create_issue, list_issues]
