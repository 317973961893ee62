"""Is an unresolved reference a real break? Every signal that decides it is in the two tables here.

A signal that holds adds its weight. A total of HARD or more is a break, and the strongest signal
says why it matters. A total of DOUBTFUL or more is worth an info. Less is a look-alike, such as a
placeholder or a file of the user's own project. Vetoes that need no syntax tree come first.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from skilllint.catalog.catalog import Catalog
from skilllint.catalog.skill import Skill
from skilllint.model.paths import basename, inside, lineage
from skilllint.references import cues
from skilllint.references.mention import Mention
from skilllint.references.names import is_known
from skilllint.references.paths import BUNDLE_FOLDERS, COMMON_FOLDERS, Use
from skilllint.references.whereabouts import Sighting, sight, without_dots

HARD, DOUBTFUL, VETO = 4, 2, -100
M = TypeVar("M", bound=Mention)


class Signal(NamedTuple, Generic[M]):
    weight: int
    reason: str
    holds: Callable[[M], object]


class Judgement(NamedTuple):
    score: int
    reason: str  # for a break, the strongest evidence; otherwise the strongest doubt

    @property
    def hard(self) -> bool:
        return self.score >= HARD


def judge(mention: M, signals: Sequence[Signal[M]]) -> Judgement | None:
    """None for a look-alike."""
    holding = []
    for signal in signals:
        if signal.holds(mention):
            if signal.weight == VETO:
                return None
            holding.append(signal)
    score = sum(signal.weight for signal in holding)
    if score < DOUBTFUL:
        return None
    telling = (max if score >= HARD else min)(holding, key=lambda signal: signal.weight)
    doubt = telling.reason if telling.weight < 0 else "nothing tells the agent to use it"
    return Judgement(score, telling.reason if score >= HARD else doubt)


class FileMention(Mention):
    def __init__(self, use: Use, skill: Skill, catalog: Catalog) -> None:
        super().__init__(use.document, use.reference, skill, catalog)
        self.use = use
        self.path = without_dots(use.path.partition("/")[2] if use.base == "install" else use.path)
        self.folder = self.path.partition("/")[0] if "/" in self.path else ""
        self.name = basename(self.path)
        self.climbs = use.path.startswith("../")

    @cached_property
    def sighting(self) -> Sighting | None:
        return sight(self.use, self.skill, self.catalog)

    @property
    def folder_is_bundled(self) -> bool:
        return self.folder in self.skill.contents

    @property
    def told_to_read(self) -> bool:
        return cues.READ.closing(self.before) or cues.READ_AFTER.opening(self.after)

    @property
    def told_to_run(self) -> bool:
        if (
            self.block.is_code
            and self.line_before.strip(" $\"'") == ""
            and self.name.endswith((".sh", ".py", ".js"))
        ):
            return self.in_shell or self.reference.text.startswith("./")
        return cues.RUN.closing(self.before, 2) or cues.RUN_AFTER.opening(self.after)


def _has_bundle_shape(m: FileMention) -> bool:
    if m.reference.form == "link" or m.use.base in ("skill", "plugin", "install"):
        return True
    if m.reference.form == "file_name":
        return m.sighting is not None or (m.name[:-3].isupper() and bool(_SEE.search(m.line_before)))
    if m.folder in BUNDLE_FOLDERS or m.folder_is_bundled or m.folder == "skills":
        return True
    return m.name.endswith(".md") or (
        m.climbs and "." in m.name and not re.search(r"from |require\(|import ", m.line_before)
    )


_SEE = re.compile(r"(?:[Ss]ee|[Rr]efer to) [`*]*$")
_PROJECT_FILES = frozenset(
    ("README.md", "CLAUDE.md", "AGENTS.md", "GEMINI.md", "SKILL.md", "CHANGELOG.md", "CONTRIBUTING.md")
)


def _is_placeholder(m: FileMention) -> bool:
    stem = m.name.partition(".")[0]
    generic = len(stem) == 1 or stem in (
        "file",
        "name",
        "script",
        "example",
        "url",
        "link",
        "path",
        "image",
        "doc",
    )
    return generic or cues.PLACEHOLDER.within(cues.words(m.use.path)) or "TODO" in m.line_before


def _is_made_at_run_time(m: FileMention) -> bool:
    if cues.RUNTIME_FOLDER.within(cues.words(m.path.rpartition("/")[0])) or "/." in f"/{m.path}":
        return True
    private = r"(config|settings|secrets?|credentials|state|tokens?|cache)\.(json|ya?ml|toml)|.*\.(local\.\w+|log|db|sqlite|env)"
    return re.fullmatch(private, m.name) is not None


def _is_sample_code(m: FileMention) -> bool:
    if not m.block.is_code or m.in_shell:
        return False
    if m.block.language in ("markdown", "md", "mdx"):
        return True
    return not (
        m.told_to_run or _SEE.search(m.line_before.replace(":", "")) or m.use.base in ("skill", "install")
    )


def _has_another_base(m: FileMention) -> bool:
    """The file exists below a folder that the text names, or that its place makes plain."""
    found = m.sighting
    if (
        not found
        or found.kind == "case"
        or m.use.base != "relative"
        or m.climbs
        or m.reference.form == "link"
    ):
        return False
    holders = [path.removesuffix(f"/{m.path}") for path in found.paths if path.endswith(f"/{m.path}")]
    if any(inside(holder, m.skill.folder) or holder in lineage(m.skill.folder) for holder in holders):
        return True
    if found.kind == "other_depth" and not m.catalog.owner(found.paths[0]):
        return True
    return any(
        re.search(rf"(?<![\w-]){re.escape(basename(holder))}(?![\w-])", m.nearby) for holder in holders
    )


def _follows_cd(m: FileMention) -> bool:
    moved = re.findall(r"\bcd +([^\s;&]+)", m.nearby if m.block.is_code else m.line_before)
    own = moved and re.search(rf"(?i)skill.?(dir|path|root)|{re.escape(m.skill.id)}/?\W*$", moved[-1])
    return m.use.base == "relative" and bool(moved) and not own


def _is_written_here(before: str, after: str, raw_before: str) -> bool:
    if re.search(
        r"(\s>>?|\s-o|--(out|save|dest)[\w-]*|→|->)[ =]*[\"'`]?$|\b(cp|mv|ln) +(-\w+ +)*\S+ +[\"']?$",
        raw_before,
    ):
        return True
    return (cues.CREATE.closing(before, 7) and not cues.READ.closing(before, 2)) or cues.CREATE_AFTER.opening(
        after, 4
    )


def _is_created(m: FileMention) -> bool:
    return not m.is_link and not m.told_to_run and _is_written_here(m.before, m.after, m.line_before)


def _is_created_elsewhere(m: FileMention) -> bool:
    key = f"created {m.document.path} {m.path}"
    if key not in m.skill.memo:
        texts = {m.document.text, m.skill.document.text}
        others = [(text, found.span()) for text in texts for found in re.finditer(re.escape(m.path), text)][
            :50
        ]
        leads = [
            re.sub(r"[\w./~${}-]*$", "", text[max(at - 80, 0) : at].rpartition("\n")[2])
            for text, (at, _) in others
        ]
        made = re.compile(
            r"(?i)(\b(create|write|save|generate)s?( \w+){0,3}( to| as| in| at)?:?|\s>>?|\s-o|--out\w*|创建|生成|写入|保存到) ?[*`\"']*$"
        )
        m.skill.memo[key] = any(made.search(lead) for lead in leads)
    return bool(m.skill.memo[key]) and not m.is_link


def _is_quoted(m: Mention) -> bool:
    before = re.sub(r"`[^`]*`", "", m.text_before)
    return not m.block.is_code and (before.count('"') % 2 == 1 or before.count("“") > before.count("”"))


def _teaches_authoring(m: Mention) -> bool:
    """A guide to writing skills is full of files and skills that are only imagined."""
    if "authoring" not in m.skill.memo:
        about = cues.words(f"{m.skill.id} {m.skill.description[:200]}")
        craft = r" (creat|writ|author|build|develop|design|review|audit|improv|scaffold|structur)\w*( \w+){0,3} (skills?|plugins?|slash commands?|hooks) "
        named = (
            r"^ (\w+ )?(skills?|plugins?|commands?|hooks?) (creat|writ|author|build|develop|structur|review)"
        )
        m.skill.memo["authoring"] = re.search(f"{craft}|{named}", about.replace(" this skill ", " "))
    return bool(m.skill.memo["authoring"])


def _lives_in_a_clone(m: FileMention) -> bool:
    """The skill bundles no such folder, and sends the agent to a checkout of something else."""
    if m.folder_is_bundled or m.use.base != "relative" or m.is_link:
        return False
    return "git clone" in m.document.text[: m.start] or (
        "git clone" in m.skill.document.text and m.document.path != m.skill.entry
    )


def _is_example(m: Mention) -> bool:
    return cues.EXAMPLE.closing(m.before, 6) or " would " in m.after[:30]


def _near_miss(m: FileMention) -> bool:
    return m.sighting is not None and (m.sighting.kind in ("case", "same_skill") or m.climbs)


FILE_SIGNALS: Sequence[Signal[FileMention]] = (
    Signal(
        VETO,
        "it names no file",
        lambda m: "." not in m.name and not m.use.path.endswith("/") and m.reference.form != "link",
    ),
    Signal(
        VETO,
        "it is a bare folder name",
        lambda m: not m.folder and "." not in m.name and m.reference.form != "link",
    ),
    Signal(VETO, "it is not shaped like a file of the skill", lambda m: not _has_bundle_shape(m)),
    Signal(
        VETO,
        "any project has one",
        lambda m: m.reference.form == "file_name" and m.name.upper()[:-2] + "md" in _PROJECT_FILES,
    ),
    Signal(VETO, "it is a placeholder", _is_placeholder),
    Signal(VETO, "it is made at run time", _is_made_at_run_time),
    Signal(VETO, "it is a line of a tree diagram", lambda m: "── " in m.line_before or "│" in m.line_before),
    Signal(VETO, "it is outside the body", lambda m: m.block.kind == "other" and m.use.base == "relative"),
    Signal(VETO, "it only shows link syntax", lambda m: m.reference.form == "link" and not m.is_link),
    Signal(
        VETO,
        "it is the text of a link",
        lambda m: m.reference.form != "link" and "](" in m.line_after and "link" in m.inlines,
    ),
    Signal(VETO, "it is sample code", _is_sample_code),
    Signal(VETO, "it exists under another base", _has_another_base),
    Signal(VETO, "the command has changed folder", _follows_cd),
    # What it is.
    Signal(5, "the text links to it", lambda m: m.reference.form == "link"),
    Signal(4, "the path points into a skill", lambda m: m.use.base in ("skill", "install")),
    Signal(3, "the path points into the plugin", lambda m: m.use.base == "plugin" and m.skill.plugin),
    Signal(3, "the skill names it as one of its files", lambda m: m.folder in BUNDLE_FOLDERS - {"scripts"}),
    Signal(2, "the skill names it as one of its scripts", lambda m: m.folder == "scripts"),
    Signal(1, "its folder is part of the skill", lambda m: m.folder_is_bundled),
    Signal(
        1, "skills keep files in such a folder", lambda m: m.folder in COMMON_FOLDERS - {"docs"} or m.climbs
    ),
    Signal(3, "it is another skill's file", lambda m: m.name == "SKILL.md" and bool(m.folder)),
    Signal(2, "it is a near miss", _near_miss),
    # What the text does with it.
    Signal(3, "the agent is told to read it", lambda m: m.told_to_read and not m.told_to_run),
    Signal(3, "the agent is told to run it", lambda m: m.told_to_run),
    Signal(1, "the agent is told to use it", lambda m: cues.USE.closing(m.before, 2)),
    Signal(
        1,
        "it is listed as a resource",
        lambda m: (m.leads_line or m.block.kind == "row") and not m.block.is_code,
    ),
    Signal(
        1, "it is listed as a resource", lambda m: m.leads_line and cues.RESOURCE_HEADING.within(m.heading)
    ),
    # Doubts.
    Signal(
        -2,
        "it may be a page of a website",
        lambda m: "." not in m.name and not m.use.path.endswith("/") and not m.climbs,
    ),
    Signal(-5, "the skill seems to create it", lambda m: _is_created(m) or _is_created_elsewhere(m)),
    Signal(
        -3,
        "the list is of things to create",
        lambda m: (
            not m.is_link and not m.block.is_code and cues.CREATE.within(m.lead_in) and not m.told_to_read
        ),
    ),
    Signal(
        -4,
        "the text advises against it",
        lambda m: cues.NEGATION.closing(m.before, 4) or "❌" in m.line_before,
    ),
    Signal(
        -4,
        "the text speaks of the past or the future",
        lambda m: not m.is_link and cues.ABSENT.within(m.sentence),
    ),
    Signal(
        -4,
        "the text allows for its absence",
        lambda m: (
            (cues.OPTIONAL.within(m.sentence) and not m.is_link)
            or re.search(r"(\[|test) -[fxed] ", m.line_before)
        ),
    ),
    Signal(-3, "it reads as an example", lambda m: _is_example(m) and not m.told_to_read),
    Signal(-3, "it is inside a quotation", _is_quoted),
    Signal(-3, "its section shows samples", lambda m: cues.EXAMPLE_HEADING.within(m.heading)),
    Signal(
        -3,
        "it seems to be in the user's project",
        lambda m: (
            m.use.base == "relative" and not m.is_link and cues.ELSEWHERE.within(m.sentence + m.lead_in)
        ),
    ),
    Signal(-4, "it seems to be in another checkout", _lives_in_a_clone),
    Signal(-3, "the skill is a guide to writing skills", lambda m: _teaches_authoring(m) and not m.is_link),
    Signal(
        -3,
        "the file is a template or a sample",
        lambda m: re.search(
            r"(?i)template|example|fixture|changelog|assets/", m.document.path[len(m.skill.folder) :]
        ),
    ),
)


def _is_marked(m: Mention) -> bool:
    return m.line_before.endswith(("`", "**", "`/"))


def _is_adjective(m: Mention) -> bool:
    name = m.reference.text
    ending = name.rpartition("-")[2]
    if m.line_before.endswith("`"):
        return False
    return ending.endswith(("ed", "specific", "level", "related", "facing", "only", "style", "driven")) or (
        "-" not in name and m.reference.form == "named"
    )


def _has_known_peers(m: Mention) -> bool:
    """Another item of the same list is a skill of the collection."""
    from skilllint.documents.scan import scan_related

    text = m.document.text
    start, end = text.rfind("\n#", 0, m.start), text.find("\n#", m.start)
    section = text[start : end if end >= 0 else None]
    return any(m.catalog.folder_named(peer.text, m.skill) for peer in scan_related(section))


def _in_own_namespace(m: Mention) -> bool:
    return m.skill.plugin is not None and m.reference.text.startswith(f"{m.skill.plugin.name}:")


def _told_to_invoke(m: Mention) -> bool:
    return cues.INVOKE.closing(m.before, 3) or cues.INVOKE_AFTER.opening(m.after)


def _is_in_skill_list(m: Mention) -> bool:
    if m.reference.form != "listed":
        return False
    about_skills = cues.Cues("skills, 技能, スキル, 스킬").within(m.heading + m.lead_in)
    return (about_skills and cues.RELATED_HEADING.within(m.heading)) or _has_known_peers(m)


NAME_SIGNALS: Sequence[Signal[Mention]] = (
    Signal(
        VETO,
        "it is in another plugin's namespace",
        lambda m: ":" in m.reference.text and not _in_own_namespace(m),
    ),
    Signal(
        VETO,
        "it is no skill's name",
        lambda m: not re.fullmatch(r"[a-z][a-z0-9:-]+[a-z0-9]", m.reference.text),
    ),
    Signal(
        VETO,
        "it is an ordinary word or a route",
        lambda m: m.reference.form == "slash" and not re.search("[-:]", m.reference.text),
    ),
    Signal(VETO, "it is an adjective", _is_adjective),
    Signal(VETO, "it is a placeholder", lambda m: cues.PLACEHOLDER.within(cues.words(m.reference.text))),
    Signal(
        VETO,
        "nothing marks it as a name",
        lambda m: (
            m.reference.form == "named"
            and not _is_marked(m)
            and not cues.INVOKE.closing(cues.words(m.line_before))
        ),
    ),
    Signal(VETO, "it is known", lambda m: is_known(m.reference.text, m.skill, m.catalog)),
    Signal(VETO, "it is outside the body", lambda m: m.block.kind == "other"),
    Signal(VETO, "it is sample text", lambda m: m.block.is_code and m.reference.form != "call"),
    # What it is.
    Signal(4, "it is listed as a related skill", _is_in_skill_list),
    Signal(4, "the agent is told to invoke it", lambda m: m.reference.form == "call"),
    Signal(3, "it is named as part of this plugin", _in_own_namespace),
    Signal(2, "the text calls it a skill", lambda m: m.reference.form == "named" and _is_marked(m)),
    Signal(
        2,
        "the text calls it a skill",
        lambda m: m.reference.form == "named" and m.line_before.endswith("the "),
    ),
    Signal(1, "it is written as a slash command", lambda m: m.line_before.endswith("/")),
    Signal(3, "the agent is told to use it", _told_to_invoke),
    # Doubts.
    Signal(-2, "it may be any skill of that kind", lambda m: m.before.endswith((" a ", " an ", " any "))),
    Signal(
        -4,
        "the text advises against it",
        lambda m: cues.NEGATION.closing(m.before, 4) or "❌" in m.line_before,
    ),
    Signal(-4, "the text speaks of the past or the future", lambda m: cues.ABSENT.within(m.sentence)),
    Signal(
        -4,
        "the text allows for its absence",
        lambda m: cues.OPTIONAL.within(m.sentence + m.lead_in + m.heading),
    ),
    Signal(-3, "it reads as an example", _is_example),
    Signal(-3, "it is inside a quotation", _is_quoted),
    Signal(
        -3,
        "it seems to be installed from elsewhere",
        lambda m: cues.EXTERNAL.within(cues.words(m.text_before + m.text_after) + m.lead_in + m.heading),
    ),
    Signal(-3, "the skill is a guide to writing skills", _teaches_authoring),
)
