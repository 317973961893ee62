breaks:
  a section is swallowed: "```\nmake\n\n## Send\n\nSend it.\n"
quiet:
  longer outer fence, and one in a list: "````md\n```sh\n```\n````\n\n1. Run:\n   ```sh\n   make\n   ```\n"
doubts:
  nested fences pair up: "```md\n```sh\nmake\n```\n```\n\n## Send\n"
  a stray closer: "Make it.\n```\n\nThen send it.\n"
  fence within a fence: "```md\n```sh\nmake\n```\n```\n\nThen send it.\n"
