"""A project's settings: every key in the schema that the host publishes, in several samples.

The host reads the file again for each `get_settings`, so one session judges many cases.
"""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from conformance.formats import JSON, Format, Seen
from conformance.hosts.claude_code.control import controlled
from conformance.sandbox import Sandbox

PATH = ".claude/settings.json"


def observe(box: Sandbox, folders: Sequence[Path]) -> list[Seen]:
    """Of a file's parts, only its hooks and the rules that restrict are looked for."""
    seen = []
    with controlled(box) as ask:
        ask("get_settings")  # once it answers, it has started, and acts on none of the cases' start-up settings
        for folder in folders:
            shutil.copytree(folder, box.project, dirs_exist_ok=True)
            settings = ask("get_settings")["effective"]
            groups = [(event, group) for event, groups in settings.get("hooks", {}).items() for group in groups]
            hooks = {f"{event} {hook['type']}" for event, group in groups for hook in group["hooks"]}
            rules = {f"{key} rule" for key in ("ask", "deny") if settings.get("permissions", {}).get(key)}
            seen.append(Seen(hooks | rules))
    return seen


def _format(name: str, sample: Mapping[str, Any], parts: Mapping[str, str] = {}) -> Format:
    """Each case is written with a hook, whose loss shows that the file is void."""
    hooks = {"Stop": [{"hooks": [{"type": "command", "command": "true"}]}]}
    syntax = JSON._replace(write=lambda settings: JSON.write({"hooks": hooks, **settings}))
    return Format(f"settings-{name}", PATH, sample, observe, {"Stop command": "", **parts}, syntax=syntax, batch=2000)


_FLAGS = """agentPushNotifEnabled allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp allowManagedHooksOnly
    allowManagedMcpServersOnly allowManagedPermissionRulesOnly allowNestedModelAccessUnderForceLogin
    alwaysThinkingEnabled autoCompactEnabled autoContinueAtUsageLimit autoDreamEnabled autoMemoryEnabled
    autoScrollEnabled autoUploadSessions axScreenReader bashEditDiffEnabled channelsEnabled disableAgentView
    disableAllHooks disableArtifact disableBundledSkills disableClaudeAiConnectors disableCommandPluginSources
    disableDirectMcpSkills disableMcpEvents disableRemoteControl disableReplyCheck disableSideloadFlags
    disableSkillShellExecution disableWindowsBashCommandSplit disableWorkflows emojiCompletionEnabled
    enableAllProjectMcpServers enableArtifact enableWorkflows enforceAvailableModels fastMode fastModePerSessionOptIn
    fileCheckpointingEnabled forceRemoteSettingsRefresh idleCompaction includeCoAuthoredBy includeGitInstructions
    inputNeededNotifEnabled isolatePeerMachines precomputeCompactionEnabled prefersReducedMotion
    promptSuggestionEnabled remoteControlAtStartup respectGitignore respondToBashCommands showClearContextOnPlanAccept
    showMessageTimestamps showThinkingSummaries showTurnDuration skipAutoPermissionPrompt
    skipDangerousModePermissionPrompt skipWebFetchPreflight spinnerTipsEnabled switchModelsOnFlag syncClaudeAiPlugins
    syncClaudeAiSkills syntaxHighlightingDisabled terminalProgressBarEnabled terminalTitleFromRename
    todoFeatureEnabled ultracode useAutoModeDuringPlan verbose voiceEnabled wheelScrollAccelerationEnabled
    workflowKeywordTriggerEnabled wslInheritsWindowsSettings""".split()
_TEXTS = """$schema advisorModel agent apiKeyHelper attributionProject autoMemoryDirectory awsAuthRefresh
    awsCredentialExport claudeMd customHeadersHelper downloadsMirrorUrl gcpAuthRefresh language minimumVersion model
    otelHeadersHelper outputStyle plansDirectory pluginTrustMessage processWrapper proxyAuthHelper prUrlTemplate
    requiredMaximumVersion requiredMinimumVersion timeZone""".split()
_LISTS = """allowedHttpHookUrls appendPlugins availableModels claudeMdExcludes companyAnnouncements deniedModels
    disabledMcpjsonServers enabledMcpjsonServers fallbackModel forceLoginOrgUUID gatewayInternalNetworks
    httpHookAllowedEnvVars pluginSuggestionMarketplaces prependPlugins sshHostCommands""".split()
_COMMAND = {"type": "command", "command": "true"}
_WORDS = {
    "askUserQuestionTimeout": "5m", "autoUpdatesChannel": "stable", "availableModelsMatch": "exact",
    "crossSessionInbound": "hold", "daemonColdStart": "ask", "defaultShell": "bash", "defaultView": "chat",
    "desktopMcpServersListScope": "all", "dialogExpiry": "5m", "disableAutoMode": "disable",
    "disableDeepLinkRegistration": "disable", "editorMode": "vim", "effortLevel": "low", "feedbackDrafts": "off",
    "forceLoginGatewayUrl": "none", "forceLoginMethod": "console", "keybindingFlavor": "classic",
    "lockedEffortLevel": "low", "managedSourcesBehavior": "merge", "maxEffortLevel": "high",
    "parentSettingsBehavior": "merge", "preferredNotifChannel": "auto", "promptCacheTtl": "1h",
    "subagentPromptCacheTtl": "1h", "teammateMode": "auto", "theme": "dark", "timeFormat": "auto", "tui": "default",
    "viewMode": "focus", "workflowSizeGuideline": "small",
}  # fmt: skip
_NUMBERS = {
    "autoCompactWindow": 200_000, "bashOutputMaxChars": 9000, "cleanupPeriodDays": 30,
    "desktopSessionCleanupPeriodDays": 0, "feedbackSurveyRate": 0.5, "maxProseWidth": 80,
    "skillListingBudgetFraction": 0.02, "skillListingMaxDescChars": 500, "taskOutputMaxChars": 9000,
}  # fmt: skip
_OBJECTS = {
    "attribution": {"commit": "By the keepers", "pr": "By the keepers", "sessionUrl": False},
    "autoMode": {key: ["Bees"] for key in ("allow", "environment", "hard_deny", "soft_deny")}
    | {"classifyAllShell": False},
    "env": {"HIVE": "north"},
    "fileSuggestion": _COMMAND,
    "modelOverrides": {"bees": "wasps"},
    "permissions": {
        "allow": ["Read"],
        "ask": ["Edit"],
        "deny": ["WebFetch"],
        "additionalDirectories": ["docs"],
        "defaultMode": "manual",
        "disableAutoMode": "disable",
        "disableBypassPermissionsMode": "disable",
        "blockReadsOutsideWorkingDirectories": False,
        "blockWritesOutsideWorkingDirectories": False,
        "denyInsteadOfPrompting": False,
        "webFetchAllowRulesSkipAsk": False,
        **{key: [] for key in ("blockReadsExemptPaths", "workingDirectoriesAsGiven", "workingDirectoriesExclude")},
    },
    "remote": {"defaultEnvironmentId": "hive"},
    "skillOverrides": {"bees": "off"},
    "spinnerVerbs": {"mode": "append", "verbs": ["Buzzing"]},
    "sshConfigs": [
        {
            "id": "a",
            "name": "a",
            "sshHost": "localhost",
            "sshPort": 22,
            "sshIdentityFile": "key",
            "startDirectory": "work",
        }
    ],
    "statusLine": {**_COMMAND, "padding": 1, "refreshInterval": 5, "hideVimModeIndicator": False},
    "voice": {"enabled": False, "mode": "tap", "autoSubmit": False},
    "worktree": {
        "symlinkDirectories": ["cache"],
        "sparsePaths": ["docs"],
        "baseRef": "head",
        "bgIsolation": "none",
        "location": "trees",
    },
}
_FORGIVEN_OBJECTS = {
    "allowedMcpServers": [{"serverName": "hive"}],
    "allowedProviders": ["anthropic"],
    "attributionProjectPolicy": {"default": "hive"},
    "deniedMcpServers": [{"serverName": "wasps"}],
    "footerLinksRegexes": [{"type": "regex", "pattern": "bee", "url": "none"}],
    "inferenceIdpOidc": {},
    "managedMcpServers": {},
    "modelPicker": {"options": [{"model": "haiku"}], "replaceBuiltInOptions": False},
    "modelPricing": {"multiplier": 1},
    "modelSettings": {"haiku": {"effortLevel": "low"}},
    "pluginRedirects": {"old@shop": "new@shop"},
    "policyHelper": {"path": "true"},
    "spellcheck": {"enabled": False, "language": "en"},
    "spinnerTipsOverride": {"excludeDefault": False, "tips": ["Wear a veil."]},
    "strictPluginOnlyCustomization": False,
    "subagentStatusLine": _COMMAND,
    "vimInsertModeRemaps": {"jj": "<Esc>"},
}
_PLUGINS = {
    "enabledPlugins": {"kit@shop": False},
    "pluginConfigs": {"kit@shop": {"options": {"hive": "north"}, "mcpServers": {"ledger": {"hive": "north"}}}},
    "allowedChannelPlugins": [{"marketplace": "shop", "plugin": "kit"}],
    "extraKnownMarketplaces": {"shop": {"source": {"source": "directory", "path": "shop"}, "autoUpdate": False}},
    "strictKnownMarketplaces": [{"source": "github", "repo": "keepers/shop", "ref": "main", "path": "shop"}],
    "blockedMarketplaces": [{"source": "hostPattern", "hostPattern": "wasps"}],
}
_SANDBOX = {
    **dict.fromkeys(
        """allowAppleEvents allowManagedExcludedCommandsOnly allowNestedUserNamespaces allowNewRepositories
        allowUnsandboxedCommands autoAllowBashIfSandboxed enabled enableWeakerNestedSandbox
        enableWeakerNetworkIsolation failIfUnavailable""".split(),
        False,
    ),
    "bwrapPath": "/usr/bin/bwrap",
    "socatPath": "/usr/bin/socat",
    "limits": "all",
    "excludedCommands": ["git"],
    "ignoreViolations": {"git": ["cache"]},
    "ripgrep": {"command": "rg", "args": ["--hidden"]},
    "filesystem": {
        **{key: ["cache"] for key in ("allowRead", "allowWrite", "denyRead", "denyWrite")},
        "allowManagedReadPathsOnly": False,
        "disabled": False,
    },
    "network": {
        **{key: ["localhost"] for key in ("allowedDomains", "deniedDomains", "trustGitOverSsh")},
        **{key: ["hive"] for key in ("allowMachLookup", "allowUnixSockets")},
        **{key: [] for key in ("allow", "ask", "deny")},
        **dict.fromkeys(
            ("allowAllUnixSockets", "allowLocalBinding", "allowManagedDomainsOnly", "strictAllowlist"), False
        ),
        "allowLocalPorts": [8000],
        "covers": "commands",
        "httpProxyPort": 8001,
        "socksProxyPort": 8002,
        "tlsTerminate": {"excludeDomains": ["localhost"], "extraCaCertPaths": ["ca.pem"], "onlyWhereNeeded": False},
    },
    "credentials": {
        "preset": "none",
        "files": [{"path": "secret", "mode": "deny"}],
        "envVars": [{"name": "SECRET", "mode": "deny"}],
        "allowPlaintextInject": False,
        "awsPairs": [{"accessKeyIdVar": "ID", "secretAccessKeyVar": "KEY", "sessionTokenVar": "TOKEN"}],
        "sigv4": dict.fromkeys(("presigned", "sigv4a", "streaming"), "deny"),
    },
}
# Other spellings of keys above. Where a file has both, the host checks only one, or merges the two.
_ALTERNATIVES = {
    "additionalMarketplaces": _PLUGINS["extraKnownMarketplaces"],
    "allowedMarketplaces": [{"source": "directory", "path": "shop"}],
    "sandbox": {"filesystem": {key: ["cache"] for key in ("allow", "ask", "deny")}},
}

FORMATS = (
    _format("flags", dict.fromkeys(_FLAGS, False)),
    _format("values", {**dict.fromkeys(_TEXTS, "true"), **{key: ["bees"] for key in _LISTS}, **_WORDS, **_NUMBERS}),
    _format("objects", _OBJECTS, {f"{key} rule": f"permissions/{key}/0" for key in ("ask", "deny")}),
    _format("forgiven", _FORGIVEN_OBJECTS),
    _format("plugins", _PLUGINS),
    _format("sandbox", {"sandbox": _SANDBOX}),
    _format("alternatives", _ALTERNATIVES),
)
