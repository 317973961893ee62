# Both hooks lint the whole repository on every commit. pre-commit never passes deleted paths to a hook,
# so a filter on files would let through a commit that only deletes a script.
- id: skilllint
  name: skilllint
  description: Find what breaks in Agent Skills.
  entry: skilllint check --staged --allow-empty --format concise
  language: python
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
  always_run: true
  pass_filenames: false

- id: skilllint-fix
  name: skilllint --fix
  description: Repair what has one right answer in Agent Skills, and report the rest.
  entry: skilllint check --staged --allow-empty --format concise --fix
  language: python
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
  always_run: true
  pass_filenames: false
