name: local/file-reader
description: Reads files and lists folders.
tools:
  - name: builtin/read_file
  - name: builtin/list_directory
