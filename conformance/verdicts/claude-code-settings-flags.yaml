version: 2.1.358
fields:
  (file): {byte order mark: accepts, CRLF: accepts, comment: loses all, trailing comma: loses all, unknown key: accepts}
  agentPushNotifEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  allowAllClaudeAiMcps: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  allowClaudeInChromeWithManagedMcp: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  allowManagedHooksOnly: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  allowManagedMcpServersOnly: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  allowManagedPermissionRulesOnly: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  allowNestedModelAccessUnderForceLogin: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  alwaysThinkingEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  autoCompactEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  autoContinueAtUsageLimit: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  autoDreamEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  autoMemoryEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  autoScrollEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  autoUploadSessions: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  axScreenReader: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  bashEditDiffEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  channelsEnabled: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableAgentView: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableAllHooks: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  disableArtifact: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableBundledSkills: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableClaudeAiConnectors: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableCommandPluginSources: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableDirectMcpSkills: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableMcpEvents: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableRemoteControl: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableReplyCheck: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  disableSideloadFlags: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableSkillShellExecution: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableWindowsBashCommandSplit: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  disableWorkflows: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  emojiCompletionEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  enableAllProjectMcpServers: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  enableArtifact: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  enableWorkflows: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  enforceAvailableModels: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  fastMode: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  fastModePerSessionOptIn: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  fileCheckpointingEnabled: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  forceRemoteSettingsRefresh: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  idleCompaction: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  includeCoAuthoredBy: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  includeGitInstructions: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  inputNeededNotifEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  isolatePeerMachines: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  precomputeCompactionEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  prefersReducedMotion: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  promptSuggestionEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  remoteControlAtStartup: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  respectGitignore: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  respondToBashCommands: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  showClearContextOnPlanAccept: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  showMessageTimestamps: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  showThinkingSummaries: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  showTurnDuration: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  skipAutoPermissionPrompt: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  skipDangerousModePermissionPrompt: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  skipWebFetchPreflight: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  spinnerTipsEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  switchModelsOnFlag: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  syncClaudeAiPlugins: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  syncClaudeAiSkills: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  syntaxHighlightingDisabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  terminalProgressBarEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  terminalTitleFromRename: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  todoFeatureEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  ultracode: {absent: accepts, 'null': accepts, number: accepts, text: accepts, list: accepts, object: accepts}
  useAutoModeDuringPlan: {absent: accepts, 'null': accepts, number: loses all, text: loses all, list: loses all, object: loses all}
  verbose: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  voiceEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  wheelScrollAccelerationEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  workflowKeywordTriggerEnabled: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
  wslInheritsWindowsSettings: {absent: accepts, 'null': loses all, number: loses all, text: loses all, list: loses all, object: loses all}
