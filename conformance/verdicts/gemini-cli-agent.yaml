version: 0.72.0
fields:
  (file): {byte order mark: accepts, CRLF: accepts, no frontmatter: loses all, invalid YAML: loses all, colon: loses all, colon after a hyphenated key: loses all, two brackets: loses all, bare star: loses all, repeated key: loses all, unknown key: loses all}
  name: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all}
  description: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  display_name: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  kind: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  tools: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  tools/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  model: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  temperature: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  max_turns: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  timeout_mins: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  mcp_servers: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: loses all}
  mcp_servers/hive: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  mcp_servers/hive/command: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/cwd: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/tcp: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/description: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/args: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  mcp_servers/hive/args/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/include_tools: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  mcp_servers/hive/include_tools/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/exclude_tools: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  mcp_servers/hive/exclude_tools/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/env: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  mcp_servers/hive/env/HIVE: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/headers: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  mcp_servers/hive/headers/HIVE: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/url: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/http_url: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/type: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  mcp_servers/hive/timeout: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  mcp_servers/hive/trust: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  mcp_servers/hive/auth: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  mcp_servers/hive/auth/type: {absent: loses all, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  mcp_servers/hive/auth/client_id: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/auth/client_secret: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/auth/token_param_name: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/auth/scopes: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  mcp_servers/hive/auth/scopes/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/auth/audiences: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  mcp_servers/hive/auth/audiences/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  mcp_servers/hive/auth/authorization_url: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  mcp_servers/hive/auth/token_url: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  mcp_servers/hive/auth/issuer: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  mcp_servers/hive/auth/redirect_uri: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  mcp_servers/hive/auth/registration_url: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
