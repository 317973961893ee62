name: skilllint
description: Find what a change breaks in Agent Skills and the plugins that ship them.
inputs:
  since:
    description: Report only what has changed since this commit. Empty means everything. By default, what a pull request changes.
    default: ${{ github.event.pull_request.base.sha }}
  path:
    description: The folder to lint.
    default: "."
  sarif-file:
    description: Write SARIF to this file, in place of annotations.
    default: ""
runs:
  using: composite
  steps:
    - name: Install
      shell: bash
      run: |
        python3 -m venv "$RUNNER_TEMP/skilllint"
        "$RUNNER_TEMP/skilllint/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
    - name: Lint
      shell: bash
      env:
        SINCE: ${{ inputs.since }}
        FOLDER: ${{ inputs.path }}
        SARIF_FILE: ${{ inputs.sarif-file }}
        PULL_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_HEAD: ${{ github.event.pull_request.head.sha }}
      run: |
        # GitHub may have merged the request into a newer commit than the base that its event names.
        merged=$(git -C "$FOLDER" rev-parse --quiet --verify 'HEAD^2' 2>/dev/null || true)
        if [ -n "$merged" ] && [ "$merged" = "$PULL_HEAD" ] && [ "$SINCE" = "$PULL_BASE" ]; then SINCE='HEAD^1'; fi
        options=(--format github)
        if [ -n "$SARIF_FILE" ]; then options=(--format sarif "--output-file=$SARIF_FILE"); fi
        "$RUNNER_TEMP/skilllint/bin/skilllint" check "${options[@]}" ${SINCE:+"--since=$SINCE"} -- "$FOLDER"
