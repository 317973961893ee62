breaks:
  fence within a fence: "```md\n```sh\nmake\n```\n```\n\nThen send it.\n"
quiet:
  longer outer fence, and one in a list: "````md\n```sh\n```\n````\n\n1. Run:\n   ```sh\n   make\n   ```\n"
