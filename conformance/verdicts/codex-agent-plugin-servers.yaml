version: 0.177.4
fields:
  (file): {byte order mark: loses all, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: loses all}
  $schema: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  mcpServers: {absent: complains, 'null': complains, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: complains}
  mcpServers/case-id-local: {absent: accepts, 'null': complains, flag: loses local server, number: loses local server, text: loses local server, list: loses local server, unknown key: loses local server}
  mcpServers/case-id-local/type: {absent: loses local server, 'null': loses local server, flag: loses local server, number: loses local server, list: loses local server, object: loses local server, unknown word: loses local server}
  mcpServers/case-id-local/command: {absent: loses local server, 'null': loses local server, flag: loses local server, number: loses local server, list: loses local server, object: loses local server, unknown word: accepts}
  mcpServers/case-id-local/args: {absent: accepts, 'null': loses local server, flag: loses local server, number: loses local server, text: loses local server, object: loses local server}
  mcpServers/case-id-local/args/0: {absent: accepts, 'null': loses local server, flag: loses local server, number: loses local server, list: loses local server, object: loses local server, unknown word: accepts}
  mcpServers/case-id-local/env: {absent: accepts, 'null': loses local server, flag: loses local server, number: loses local server, text: loses local server, list: loses local server, unknown key: accepts}
  mcpServers/case-id-local/env/HIVE: {absent: accepts, 'null': loses local server, flag: loses local server, number: loses local server, list: loses local server, object: loses local server, unknown word: accepts}
  mcpServers/case-id-local/cwd: {absent: accepts, 'null': loses local server, flag: loses local server, number: loses local server, list: loses local server, object: loses local server, unknown word: loses local server}
  mcpServers/case-id-remote: {absent: accepts, 'null': complains, flag: loses remote server, number: loses remote server, text: loses remote server, list: loses remote server, unknown key: loses remote server}
  mcpServers/case-id-remote/type: {absent: loses remote server, 'null': loses remote server, flag: loses remote server, number: loses remote server, list: loses remote server, object: loses remote server, unknown word: loses remote server}
  mcpServers/case-id-remote/url: {absent: loses remote server, 'null': loses remote server, flag: loses remote server, number: loses remote server, list: loses remote server, object: loses remote server, unknown word: loses remote server}
  mcpServers/case-id-remote/headers: {absent: accepts, 'null': loses remote server, flag: loses remote server, number: loses remote server, text: loses remote server, list: loses remote server, unknown key: accepts}
  mcpServers/case-id-remote/headers/X-Hive: {absent: accepts, 'null': loses remote server, flag: loses remote server, number: loses remote server, list: loses remote server, object: loses remote server, unknown word: accepts}
