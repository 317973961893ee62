version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  mcpServers: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, text: loses all, list: loses all, unknown key: accepts}
  mcpServers/case-id-stdio: {absent: accepts, 'null': accepts, flag: loses stdio, number: loses stdio, text: loses stdio, list: loses stdio, unknown key: accepts}
  mcpServers/case-id-stdio/type: {absent: accepts, 'null': loses stdio, flag: loses stdio, number: loses stdio, list: loses stdio, object: loses stdio, unknown word: loses stdio}
  mcpServers/case-id-stdio/command: {absent: loses stdio, 'null': loses stdio, flag: loses stdio, number: loses stdio, list: loses stdio, object: loses stdio, unknown word: accepts}
  mcpServers/case-id-stdio/args: {absent: accepts, 'null': loses stdio, flag: loses stdio, number: loses stdio, text: loses stdio, object: loses stdio}
  mcpServers/case-id-stdio/args/0: {absent: accepts, 'null': loses stdio, flag: loses stdio, number: loses stdio, list: loses stdio, object: loses stdio, unknown word: accepts}
  mcpServers/case-id-stdio/env: {absent: accepts, 'null': loses stdio, flag: loses stdio, number: loses stdio, text: loses stdio, list: loses stdio, unknown key: accepts}
  mcpServers/case-id-stdio/env/HIVE: {absent: accepts, 'null': loses stdio, flag: loses stdio, number: loses stdio, list: loses stdio, object: loses stdio, unknown word: accepts}
  mcpServers/case-id-stdio/timeout: {absent: accepts, 'null': loses stdio, flag: loses stdio, text: loses stdio, list: loses stdio, object: loses stdio}
  mcpServers/case-id-stdio/alwaysLoad: {absent: accepts, 'null': loses stdio, number: loses stdio, text: loses stdio, list: loses stdio, object: loses stdio}
  mcpServers/case-id-http: {absent: accepts, 'null': accepts, flag: loses http, number: loses http, text: loses http, list: loses http, unknown key: accepts}
  mcpServers/case-id-http/type: {absent: loses http, 'null': loses http, flag: loses http, number: loses http, list: loses http, object: loses http, unknown word: loses http}
  mcpServers/case-id-http/url: {absent: loses http, 'null': loses http, flag: loses http, number: loses http, list: loses http, object: loses http, unknown word: accepts}
  mcpServers/case-id-http/headers: {absent: accepts, 'null': loses http, flag: loses http, number: loses http, text: loses http, list: loses http, unknown key: accepts}
  mcpServers/case-id-http/headers/X-Hive: {absent: accepts, 'null': loses http, flag: loses http, number: loses http, list: loses http, object: loses http, unknown word: accepts}
  mcpServers/case-id-http/headersHelper: {absent: accepts, 'null': loses http, flag: loses http, number: loses http, list: loses http, object: loses http, unknown word: accepts}
  mcpServers/case-id-http/timeout: {absent: accepts, 'null': loses http, flag: loses http, text: loses http, list: loses http, object: loses http}
  mcpServers/case-id-http/alwaysLoad: {absent: accepts, 'null': loses http, number: loses http, text: loses http, list: loses http, object: loses http}
  mcpServers/case-id-http/oauth: {absent: accepts, 'null': loses http, flag: loses http, number: loses http, text: loses http, list: loses http, unknown key: accepts}
  mcpServers/case-id-http/oauth/clientId: {absent: accepts, 'null': loses http, flag: loses http, number: loses http, list: loses http, object: loses http, unknown word: accepts}
  mcpServers/case-id-http/oauth/callbackPort: {absent: accepts, 'null': loses http, flag: loses http, text: loses http, list: loses http, object: loses http}
  mcpServers/case-id-http/oauth/authServerMetadataUrl: {absent: accepts, 'null': loses http, flag: loses http, number: loses http, list: loses http, object: loses http, unknown word: loses http}
  mcpServers/case-id-http/oauth/scopes: {absent: accepts, 'null': loses http, flag: loses http, number: loses http, list: loses http, object: loses http, unknown word: accepts}
  mcpServers/case-id-sse: {absent: accepts, 'null': accepts, flag: loses sse, number: loses sse, text: loses sse, list: loses sse, unknown key: accepts}
  mcpServers/case-id-sse/type: {absent: loses sse, 'null': loses sse, flag: loses sse, number: loses sse, list: loses sse, object: loses sse, unknown word: loses sse}
  mcpServers/case-id-sse/url: {absent: loses sse, 'null': loses sse, flag: loses sse, number: loses sse, list: loses sse, object: loses sse, unknown word: accepts}
  mcpServers/case-id-sse/headers: {absent: accepts, 'null': loses sse, flag: loses sse, number: loses sse, text: loses sse, list: loses sse, unknown key: accepts}
  mcpServers/case-id-sse/headers/X-Hive: {absent: accepts, 'null': loses sse, flag: loses sse, number: loses sse, list: loses sse, object: loses sse, unknown word: accepts}
  mcpServers/case-id-sse/headersHelper: {absent: accepts, 'null': loses sse, flag: loses sse, number: loses sse, list: loses sse, object: loses sse, unknown word: accepts}
  mcpServers/case-id-sse/timeout: {absent: accepts, 'null': loses sse, flag: loses sse, text: loses sse, list: loses sse, object: loses sse}
  mcpServers/case-id-sse/alwaysLoad: {absent: accepts, 'null': loses sse, number: loses sse, text: loses sse, list: loses sse, object: loses sse}
  mcpServers/case-id-sse/oauth: {absent: accepts, 'null': loses sse, flag: loses sse, number: loses sse, text: loses sse, list: loses sse, unknown key: accepts}
  mcpServers/case-id-sse/oauth/clientId: {absent: accepts, 'null': loses sse, flag: loses sse, number: loses sse, list: loses sse, object: loses sse, unknown word: accepts}
  mcpServers/case-id-sse/oauth/callbackPort: {absent: accepts, 'null': loses sse, flag: loses sse, text: loses sse, list: loses sse, object: loses sse}
  mcpServers/case-id-sse/oauth/authServerMetadataUrl: {absent: accepts, 'null': loses sse, flag: loses sse, number: loses sse, list: loses sse, object: loses sse, unknown word: loses sse}
  mcpServers/case-id-sse/oauth/scopes: {absent: accepts, 'null': loses sse, flag: loses sse, number: loses sse, list: loses sse, object: loses sse, unknown word: accepts}
  mcpServers/case-id-ws: {absent: accepts, 'null': accepts, flag: loses ws, number: loses ws, text: loses ws, list: loses ws, unknown key: accepts}
  mcpServers/case-id-ws/type: {absent: loses ws, 'null': loses ws, flag: loses ws, number: loses ws, list: loses ws, object: loses ws, unknown word: loses ws}
  mcpServers/case-id-ws/url: {absent: loses ws, 'null': loses ws, flag: loses ws, number: loses ws, list: loses ws, object: loses ws, unknown word: accepts}
  mcpServers/case-id-ws/headers: {absent: accepts, 'null': loses ws, flag: loses ws, number: loses ws, text: loses ws, list: loses ws, unknown key: accepts}
  mcpServers/case-id-ws/headers/X-Hive: {absent: accepts, 'null': loses ws, flag: loses ws, number: loses ws, list: loses ws, object: loses ws, unknown word: accepts}
  mcpServers/case-id-ws/headersHelper: {absent: accepts, 'null': loses ws, flag: loses ws, number: loses ws, list: loses ws, object: loses ws, unknown word: accepts}
  mcpServers/case-id-ws/timeout: {absent: accepts, 'null': loses ws, flag: loses ws, text: loses ws, list: loses ws, object: loses ws}
  mcpServers/case-id-ws/alwaysLoad: {absent: accepts, 'null': loses ws, number: loses ws, text: loses ws, list: loses ws, object: loses ws}
