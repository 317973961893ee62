"""Claude Code's settings. One value that does not fit makes it ignore the whole file.

A key that is left out here is forgiven: at worst, a wrong value loses that one setting.
"""

from skilllint.hosts.formats.hooks import events, file_with_hooks
from skilllint.hosts.formats.shapes import (
    ANYTHING,
    FLAG,
    NOTHING,
    NUMBER,
    TEXT,
    Constraint,
    FileFormat,
    Requirement,
    Shape,
    either,
    if_given_as,
    list_of,
    mapping,
    one_of,
    one_or_many,
    optional,
    stray,
    tagged,
    text,
)
from skilllint.hosts.harms import Harm
from skilllint.hosts.known import CLAUDE

_IGNORES_FILE = Harm("silently ignores the whole file, deny rules included")


def _all(shape: Shape, keys: str) -> dict[str, Shape]:
    return dict.fromkeys(keys.split(), shape)


def _number(pattern: str, problem: str) -> Shape:
    """A number with an exponent is given the benefit of the doubt."""
    return NUMBER._replace(requirements=(Requirement(rf".*[eE]|(?:{pattern})(\.0+)?$", problem),))


_TEXTS = list_of(TEXT)
_SOME_TEXT = text(Requirement(r"(?s).", "is empty"))
_COUNT = _number(r"[1-9]\d*", "is not a whole number above zero")
_DISABLE = one_of("disable")
_COMMAND = {"type": one_of("command"), "command": TEXT}

_RULE = text(
    Requirement(r"(?![a-z][^(_]*(\(|$))", "does not start with a tool's name", "Write it as in `Bash(rm *)`."),
    Requirement(r"(?s)[^(]*$|.*\)\s*$", "does not end with its closing bracket"),
    Requirement(r"(?![^(]*\(\)$)", "has empty brackets", "Give a pattern, or the tool's name alone."),
)
_RULES = list_of(optional(_RULE).with_harm(Harm("silently drops the rule", "warning")))
_PERMISSIONS = {
    "allow": list_of(ANYTHING),
    **_all(_RULES, "ask deny"),
    "additionalDirectories": _TEXTS,
    "defaultMode": one_of("default", "manual", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"),
    **_all(_DISABLE, "disableAutoMode disableBypassPermissionsMode"),
    **_all(
        FLAG,
        """blockReadsOutsideWorkingDirectories blockWritesOutsideWorkingDirectories denyInsteadOfPrompting
        webFetchAllowRulesSkipAsk""",
    ),
}

_NETWORK = {
    **_all(_TEXTS, "allowedDomains allowMachLookup allowUnixSockets deniedDomains trustGitOverSsh"),
    **_all(FLAG, "allowAllUnixSockets allowLocalBinding allowManagedDomainsOnly strictAllowlist"),
    **_all(NUMBER, "httpProxyPort socksProxyPort"),
    "allowLocalPorts": list_of(_COUNT),
    "tlsTerminate": mapping(
        _all(_SOME_TEXT, "caCertPath caKeyPath")
        | {"excludeDomains": _TEXTS, "extraCaCertPaths": list_of(_SOME_TEXT), "onlyWhereNeeded": FLAG}
    ),
}
_FILESYSTEM = {
    **_all(_TEXTS, "allowRead allowWrite denyRead denyWrite"),
    **_all(FLAG, "allowManagedReadPathsOnly disabled"),
    "deny": either(TEXT, list_of(either(TEXT, _TEXTS, mapping({"path": one_or_many(TEXT)}, "path"))), NOTHING),
}
_VARIABLE = text(Requirement(r"[A-Za-z_][A-Za-z0-9_]*$", "is not the name of a variable"))
_AWS_PAIR = _all(_VARIABLE, "accessKeyIdVar secretAccessKeyVar sessionTokenVar")
_CREDENTIALS = {
    "preset": one_of("standard", "none"),
    "files": list_of(mapping({"path": _SOME_TEXT, "mode": one_of("deny", "mask")}, "path", "mode")),
    "envVars": list_of(mapping({"name": _VARIABLE, "mode": one_of("deny", "mask")}, "name", "mode")),
    "allowPlaintextInject": FLAG,
    "awsPairs": list_of(mapping(_AWS_PAIR, "accessKeyIdVar", "secretAccessKeyVar")),
    "sigv4": mapping(_all(one_of("deny", "passthrough"), "presigned sigv4a streaming")),
}
_SANDBOX = {
    **_all(
        FLAG,
        """allowAppleEvents allowManagedExcludedCommandsOnly allowNestedUserNamespaces allowNewRepositories
        allowUnsandboxedCommands autoAllowBashIfSandboxed enabled enableWeakerNestedSandbox
        enableWeakerNetworkIsolation failIfUnavailable""",
    ),
    "excludedCommands": _TEXTS,
    "ignoreViolations": mapping(each=_TEXTS),
    "ripgrep": mapping({"command": TEXT, "args": _TEXTS}, "command"),
    "network": mapping(_NETWORK),
    "filesystem": mapping(_FILESYSTEM),
    "credentials": mapping(_CREDENTIALS),
}

_GIT = {"ref": TEXT, "path": TEXT, "sparsePaths": _TEXTS, "skipLfs": FLAG}
_SOURCES = {
    "github": mapping(_GIT | {"repo": TEXT}, "source", "repo"),
    "git": mapping(_GIT | {"url": TEXT}, "url"),
    "url": mapping({"url": TEXT, "headers": mapping(each=TEXT), "headersHelper": TEXT}, "url"),
    "npm": mapping(_all(TEXT, "package registry version"), "package"),
    **_all(mapping({"path": TEXT}, "path"), "directory file"),
    **{key: mapping({key: TEXT}, key) for key in ("hostPattern", "pathPattern")},
    "settings": mapping({"name": TEXT, "plugins": list_of(mapping())}, "name", "plugins"),
    "skills-dir": mapping(),
}
# A declaration with any other fault is passed over.
_MARKETPLACE = if_given_as(mapping({"source": if_given_as(mapping({"source": if_given_as(one_of(*_SOURCES))}))}))
_OPTIONS = mapping(each=either(TEXT, NUMBER, FLAG, _TEXTS))
_PLUGINS = {
    "enabledPlugins": mapping(each=either(FLAG, _TEXTS)._replace(expected=FLAG.expected)),
    "pluginConfigs": mapping(each=mapping({"options": _OPTIONS, "mcpServers": mapping(each=_OPTIONS)})),
    "allowedChannelPlugins": list_of(mapping(_all(TEXT, "marketplace plugin"), "marketplace", "plugin")),
    **_all(if_given_as(mapping(each=_MARKETPLACE)), "additionalMarketplaces extraKnownMarketplaces"),
    **_all(
        optional(list_of(tagged("source", _SOURCES))),
        "allowedMarketplaces blockedMarketplaces strictKnownMarketplaces",
    ),
}

_PLAIN = {
    **_all(
        FLAG,
        """agentPushNotifEnabled allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp
        allowNestedModelAccessUnderForceLogin alwaysThinkingEnabled autoCompactEnabled autoDreamEnabled
        autoMemoryEnabled autoScrollEnabled axScreenReader bashEditDiffEnabled disableAllHooks disableReplyCheck
        emojiCompletionEnabled fastMode forceRemoteSettingsRefresh idleCompaction includeCoAuthoredBy
        includeGitInstructions inputNeededNotifEnabled precomputeCompactionEnabled prefersReducedMotion
        promptSuggestionEnabled respectGitignore respondToBashCommands showClearContextOnPlanAccept
        showMessageTimestamps showThinkingSummaries showTurnDuration spinnerTipsEnabled switchModelsOnFlag
        syntaxHighlightingDisabled terminalProgressBarEnabled terminalTitleFromRename todoFeatureEnabled verbose
        voiceEnabled wheelScrollAccelerationEnabled workflowKeywordTriggerEnabled wslInheritsWindowsSettings""",
    ),
    **_all(
        optional(FLAG),
        """allowManagedHooksOnly allowManagedMcpServersOnly allowManagedPermissionRulesOnly autoContinueAtUsageLimit
        autoUploadSessions channelsEnabled disableAgentView disableArtifact disableBundledSkills
        disableClaudeAiConnectors disableCommandPluginSources disableDirectMcpSkills disableMcpEvents
        disableRemoteControl disableSideloadFlags disableSkillShellExecution disableWindowsBashCommandSplit
        disableWorkflows enableAllProjectMcpServers enableArtifact enableWorkflows enforceAvailableModels
        fastModePerSessionOptIn fileCheckpointingEnabled isolatePeerMachines remoteControlAtStartup
        skipAutoPermissionPrompt skipDangerousModePermissionPrompt skipWebFetchPreflight syncClaudeAiPlugins
        syncClaudeAiSkills useAutoModeDuringPlan""",
    ),
    **_all(
        TEXT,
        """$schema advisorModel agent apiKeyHelper attributionProject autoMemoryDirectory awsAuthRefresh
        awsCredentialExport claudeMd customHeadersHelper downloadsMirrorUrl gcpAuthRefresh language minimumVersion
        model otelHeadersHelper outputStyle plansDirectory pluginTrustMessage processWrapper proxyAuthHelper
        prUrlTemplate requiredMaximumVersion requiredMinimumVersion timeFormat timeZone""",
    ),
    **_all(
        _TEXTS,
        """allowedHttpHookUrls availableModels claudeMdExcludes companyAnnouncements fallbackModel
        httpHookAllowedEnvVars pluginSuggestionMarketplaces""",
    ),
    **_all(one_or_many(TEXT), "disabledMcpjsonServers enabledMcpjsonServers forceLoginOrgUUID"),
    **_all(_COUNT, "cleanupPeriodDays skillListingMaxDescChars"),
    "desktopSessionCleanupPeriodDays": _number(r"\d+", "is not a whole number of days"),
    "feedbackSurveyRate": _number(r"0(\.\d+)?|1", "is not between 0 and 1"),
    "skillListingBudgetFraction": _number(r"0\.0*[1-9]\d*|1", "is not above 0 and at most 1"),
}
_CHOICES = {
    "autoUpdatesChannel": one_of("latest", "stable", "rc"),
    "daemonColdStart": one_of("transient", "ask"),
    "defaultShell": one_of("bash", "powershell"),
    "defaultView": one_of("chat", "transcript"),
    "disableAutoMode": optional(_DISABLE),
    "disableDeepLinkRegistration": either(_DISABLE, FLAG, NOTHING),
    "feedbackDrafts": optional(one_of("notify", "quiet", "off")),
    **_all(one_of("first-wins", "merge"), "managedSourcesBehavior parentSettingsBehavior"),
    "tui": one_of("default", "fullscreen"),
    "workflowSizeGuideline": one_of("unrestricted", "small", "medium", "large"),
}
_SSH_CONFIG = _all(TEXT, "id name sshHost sshIdentityFile startDirectory") | {"sshPort": NUMBER}
_OBJECTS = {
    "attribution": either(mapping({"commit": TEXT, "pr": TEXT, "sessionUrl": FLAG}), FLAG),
    "autoMode": mapping(_all(_TEXTS, "allow environment hard_deny soft_deny") | {"classifyAllShell": FLAG}),
    "env": mapping(),
    "fileSuggestion": mapping(_COMMAND, "type", "command"),
    "modelOverrides": mapping(each=TEXT),
    "permissions": mapping(_PERMISSIONS),
    "remote": mapping({"defaultEnvironmentId": TEXT}),
    "sandbox": mapping(_SANDBOX),
    "skillOverrides": mapping(each=one_of("on", "name-only", "user-invocable-only", "off")),
    "spinnerVerbs": mapping({"mode": one_of("append", "replace"), "verbs": _TEXTS}, "mode", "verbs"),
    "sshConfigs": list_of(mapping(_SSH_CONFIG, "id", "name", "sshHost")),
    "statusLine": mapping(_COMMAND | {"padding": NUMBER, "hideVimModeIndicator": FLAG}, "type", "command"),
    "voice": mapping({"enabled": FLAG, "mode": one_of("hold", "tap"), "autoSubmit": FLAG}),
    "worktree": mapping(_all(_TEXTS, "sparsePaths symlinkDirectories") | {"baseRef": one_of("fresh", "head")}),
}

# An object in a list might be a guard, so it does more harm than anything else that stands in place of the events.
_NO_EVENTS = "is a list, not an object of events"
_LIST_OF_HOOKS = list_of(ANYTHING).with_constraints(
    Constraint(lambda hooks: all(each.kind != "mapping" for each in hooks.items), _NO_EVENTS, harm=_IGNORES_FILE),
    Constraint(lambda hooks: hooks.is_empty, _NO_EVENTS),
)
_HOOKS = either(events(_IGNORES_FILE), _LIST_OF_HOOKS, NOTHING)._replace(
    expected="an object", harm=Harm("silently sets no hooks")
)
_LOOSE_RULES = stray("stands outside `permissions`", "Move it there.", kind="list")
_STRAYS = {
    "mcpServers": stray("is not read from settings", "Move it to `.mcp.json`.").with_harm(
        Harm("starts none of these servers")
    ),
    "plugins": stray(
        "is not a setting", "List the plugins of a marketplace in `enabledPlugins`.", "enabledPlugins"
    ).with_harm(Harm("loads none of these plugins", "warning")),
    **_all(_LOOSE_RULES.with_harm(Harm("applies none of these rules", "warning")), "allow ask deny"),
}
_FIELDS = _PLAIN | _CHOICES | _OBJECTS | _PLUGINS | _STRAYS | {"hooks": _HOOKS}
SETTINGS = FileFormat(CLAUDE, file_with_hooks(_FIELDS, _IGNORES_FILE).with_harm(_IGNORES_FILE))
