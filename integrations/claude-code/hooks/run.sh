#!/bin/sh
# The plugin's hooks: `run.sh start` when a session starts, and `run.sh edit` after an edit.

# Another product has a program of the same name, so finding one on the PATH is not enough.
is_installed() {
    echo '{"tool_input": {}}' | skilllint hook >/dev/null 2>&1
}

say_once_if_missing() {
    told="${CLAUDE_PLUGIN_DATA:?}/told-to-install"
    if is_installed; then
        rm -f "$told"
    elif [ ! -e "$told" ]; then
        cat "$CLAUDE_PLUGIN_ROOT/hooks/not-installed.json"
        mkdir -p "$CLAUDE_PLUGIN_DATA" && touch "$told"
    fi
}

lint_the_edit() {
    skilllint hook && return
    status=$?
    is_installed && return "$status"
    cat >/dev/null # Claude Code may still be writing the event
}

case $1 in
start) say_once_if_missing ;;
edit) lint_the_edit ;;
esac
