version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  $schema: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  advisorModel: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  agent: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  apiKeyHelper: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  attributionProject: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  autoMemoryDirectory: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  awsAuthRefresh: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  awsCredentialExport: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  claudeMd: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  customHeadersHelper: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  downloadsMirrorUrl: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  gcpAuthRefresh: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  language: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  minimumVersion: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  model: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  otelHeadersHelper: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  outputStyle: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  plansDirectory: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  pluginTrustMessage: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  processWrapper: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  proxyAuthHelper: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  prUrlTemplate: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  requiredMaximumVersion: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  requiredMinimumVersion: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  timeZone: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  allowedHttpHookUrls: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  allowedHttpHookUrls/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  appendPlugins: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  appendPlugins/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  availableModels: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  availableModels/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  claudeMdExcludes: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  claudeMdExcludes/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  companyAnnouncements: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  companyAnnouncements/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  deniedModels: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  deniedModels/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  disabledMcpjsonServers: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: accepts, object: loses all}
  disabledMcpjsonServers/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  enabledMcpjsonServers: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: accepts, object: loses all}
  enabledMcpjsonServers/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  fallbackModel: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  fallbackModel/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  forceLoginOrgUUID: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: accepts, object: loses all}
  forceLoginOrgUUID/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  gatewayInternalNetworks: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  gatewayInternalNetworks/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  httpHookAllowedEnvVars: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  httpHookAllowedEnvVars/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  pluginSuggestionMarketplaces: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, text: loses all, object: loses all}
  pluginSuggestionMarketplaces/0: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  prependPlugins: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  prependPlugins/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  sshHostCommands: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, text: accepts, object: accepts}
  sshHostCommands/0: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  askUserQuestionTimeout: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  autoUpdatesChannel: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  availableModelsMatch: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  crossSessionInbound: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  daemonColdStart: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  defaultShell: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  defaultView: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  desktopMcpServersListScope: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  dialogExpiry: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  disableAutoMode: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  disableDeepLinkRegistration: {absent: accepts, 'null': accepts, flag: accepts, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  editorMode: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  effortLevel: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  feedbackDrafts: {absent: accepts, 'null': accepts, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  forceLoginGatewayUrl: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  forceLoginMethod: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  keybindingFlavor: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  lockedEffortLevel: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  managedSourcesBehavior: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  maxEffortLevel: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  parentSettingsBehavior: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  preferredNotifChannel: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  promptCacheTtl: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  subagentPromptCacheTtl: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  teammateMode: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  theme: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  timeFormat: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: accepts}
  tui: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  viewMode: {absent: accepts, 'null': accepts, flag: accepts, number: accepts, list: accepts, object: accepts, unknown word: accepts}
  workflowSizeGuideline: {absent: accepts, 'null': loses all, flag: loses all, number: loses all, list: loses all, object: loses all, unknown word: loses all}
  autoCompactWindow: {absent: accepts, 'null': accepts, flag: accepts, text: accepts, list: accepts, object: accepts}
  bashOutputMaxChars: {absent: accepts, 'null': accepts, flag: accepts, text: accepts, list: accepts, object: accepts}
  cleanupPeriodDays: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  desktopSessionCleanupPeriodDays: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  feedbackSurveyRate: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  maxProseWidth: {absent: accepts, 'null': accepts, flag: accepts, text: accepts, list: accepts, object: accepts}
  skillListingBudgetFraction: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  skillListingMaxDescChars: {absent: accepts, 'null': loses all, flag: loses all, text: loses all, list: loses all, object: loses all}
  taskOutputMaxChars: {absent: accepts, 'null': accepts, flag: accepts, text: accepts, list: accepts, object: accepts}
