import re
from collections.abc import Iterator

from skilllint.api import Catalog, Context, Document, Finding, Subject, derived, rule
from skilllint.model.patterns import matcher


@rule("error")
def policy_files(skill: Subject, context: Context) -> Iterator[Finding]:
    """A skill lacks a policy's `require-files`, or is missing from its `listed-in` documents.

    Each of `require-files` is a pattern within the skill that some file must match. Each of
    `listed-in` is a document, given by its path from the settings file, that must mention the skill.

    Before:

        ==> /skilllint.toml <==
        policy = [{ require-files = ["evals/*.json"] }]
        ==> report/SKILL.md <==
        Totals sales.

    After:

        ==> /skilllint.toml <==
        policy = [{ require-files = ["evals/*.json"] }]
        ==> report/SKILL.md <==
        Totals sales.
        ==> report/evals/march.json <==
        {}
    """
    catalog = context.catalog
    for policy in catalog.policies_for(skill):
        for pattern in policy.require_files:
            if not any(matcher((f"/{pattern}",), "/")(f"/{name}") for name in skill.contents):
                message = f"The policy requires a file that matches `{pattern}`."
                yield Finding(skill.entry, None, message, "Add one, or list the skill under the policy's `exempt`.")
        for name in policy.listed_in:
            path = catalog.machine.absolute(name, catalog.settings.root)
            if skill.id not in _words_in(catalog, path):
                state = "does not mention it" if skill.tree.exists(path) else "does not exist"
                yield Finding(
                    skill.entry, None, f"The policy requires `{skill.id}` to be listed in `{name}`, which {state}."
                )


@derived
def _words_in(catalog: Catalog, path: str) -> set[str]:
    return set(re.findall(r"[\w-]+", Document.read(catalog.tree, path).text))
