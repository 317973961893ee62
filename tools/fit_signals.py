"""Fit the weights of the reference signals to real repositories, and cross-validate them by repository.

A corpus is a folder of repositories. A file of labels has a JSON object on each line: `repo`, `path`, `line`, `ref`
(its text), and `label`, which is "broken", "fine" or "unsure".
"""

import argparse
import json
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from skilllint.catalog.catalog import Catalog
from skilllint.engine.projects import open_projects
from skilllint.model.operations import Move
from skilllint.model.paths import inside, parent, relative
from skilllint.model.places import Places
from skilllint.model.tree import Tree
from skilllint.references import weights as shipped
from skilllint.references.breaks import unresolved_names, unresolved_paths
from skilllint.references.judgement import Signals
from skilllint.references.mention import Mention
from skilllint.references.names import names_in
from skilllint.references.paths import markdown_paths
from skilllint.references.signals import FILE_SIGNALS, NAMES
from skilllint.references.vendored import is_vendored

FORMS = {**FILE_SIGNALS, NAMES.form: NAMES}
FOLDS = 7
ROUNDS = 5  # of deletions, each of a fifth of the skills and of one file or folder from a few others
FILES_A_ROUND = 15
TYPICAL_REPOSITORY = 30  # examples. A larger one counts for less than its size
# Most unlabelled references are look-alikes. Deletions make far more breaks than authors do.
TRUST = {"labelled": 1.0, "deleted": 0.4, "unlabelled": 0.5}
TYPICAL_EXCUSE = -1.5  # the logarithm towards which one with few examples is drawn

Spot = tuple[str, str, int]  # a repository, a file and a line
Weights = dict[str, float]


@dataclass
class Example:
    """One unresolved reference. `holding` is None if it is a look-alike whatever the weights."""

    form: str
    spot: Spot
    subject: str
    text: str
    context: str
    holding: frozenset[str] | None
    source: str = "unlabelled"
    broken: bool | None = False
    weight: float = 0.0
    likelihood: float = 0.0  # according to a fit that did not see its repository

    @property
    def repository(self) -> str:
        return self.spot[0]

    def fits(self, label: dict[str, Any]) -> bool:
        return self.text in label["ref"] or label["ref"] in self.text


def weighed(signals: Signals[Any]) -> list[str]:
    return [signal.name for signal in (*signals.evidence, *signals.doubts, *signals.excuses)]


def open_catalog(repository: Path, without: Iterable[str] = ()) -> Catalog:
    tree = Tree()
    with tempfile.TemporaryDirectory() as home:
        for number, path in enumerate(filter(tree.exists, without)):
            tree.stage(Move(path, f"{home}/{number}"))  # staged, so the disk is left alone
        return open_projects(tree, Places({"HOME": home}, home), [str(repository)], {})[0].catalog


def observe(mention: Mention, repository: Path) -> Example:
    ref = mention.ref
    signals: Signals[Any] = FORMS.get(ref.kind, NAMES)
    holding = None
    if not any(signal.holds(mention) for signal in (*signals.look_alikes, *signals.last_checks)):
        asked = (*signals.evidence, *signals.doubts, *signals.excuses)
        holding = frozenset(signal.name for signal in asked if signal.holds(mention))
    spot = repository.name, relative(ref.document.path, str(repository)), ref.document.region(ref.span).line
    context = f"{mention.line_before[-60:]}«{ref.text}»{mention.line_after[:40]}".strip()
    example = Example(signals.form, spot, mention.skill.folder, ref.text, context, holding)
    if is_vendored(mention.skill, ref.document, mention.catalog):
        example.broken = None  # a break here is not shown, so it must not count as one
    return example


def unresolved(catalog: Catalog) -> Iterator[Mention]:
    for subject in (*catalog.skills, *catalog.of_kind("agent"), *catalog.of_kind("command")):
        yield from unresolved_paths(subject, catalog)
        yield from unresolved_names(subject, catalog)


def deletions(repository: Path) -> Iterator[Example]:
    """A reference that resolves is a break once its target is gone, and needs no label."""
    catalog, draw = open_catalog(repository), random.Random(repository.name)
    files: dict[str, set[str]] = defaultdict(set)
    pointing = defaultdict(list)
    for skill in catalog.skills:
        bundled = set(skill.files())
        named = (ref for page in skill.markdown() for ref in names_in(skill, page, catalog))
        for ref in (ref for ref in (*markdown_paths(skill, catalog), *named) if ref.target and not ref.pattern):
            if ref.path and ref.target in bundled and not ref.target.endswith("README.md"):
                files[skill.folder].add(ref.target)
            owner = catalog.owner(ref.target)
            for target in {ref.target, owner and owner.folder}:
                pointing[target].append((skill.folder, ref.document.path, ref.span))
    skills = [each.folder for each in catalog.skills if "-" in each.id and not inside(str(repository), each.folder)]
    draw.shuffle(skills)
    for turn in range(ROUNDS):
        robbed = draw.sample(sorted(files), min(FILES_A_ROUND, len(files)))
        lost = [draw.choice(sorted(files[folder])) for folder in robbed]
        # Skills are often copied without a whole folder, so one round takes the files with their folders.
        for targets in skills[turn::ROUNDS], lost:
            gone = [
                parent(path) if not turn and targets is lost and parent(path) not in files else path for path in targets
            ]
            wanted = {spot for path in targets for spot in pointing[path]}
            after, folders = open_catalog(repository, gone), {folder for folder, _, _ in wanted}
            for skill in (each for each in after.skills if each.folder in folders):
                for mention in (*unresolved_paths(skill, after), *unresolved_names(skill, after)):
                    if (skill.folder, mention.document.path, mention.ref.span) in wanted:
                        example = observe(mention, repository)
                        example.source, example.broken = "deleted", True
                        yield example


def apply_labels(examples: Sequence[Example], labels: Iterable[dict[str, Any]]) -> None:
    """A label also stands for the subject's other mentions of the same text. The first label for it wins."""
    at, alike = defaultdict(list), defaultdict(list)
    for example in (each for each in examples if each.source != "deleted"):
        at[example.spot].append(example)
        alike[example.subject, example.text].append(example)
    for label in labels:
        for example in (each for each in at[label["repo"], label["path"], label["line"]] if each.fits(label)):
            verdict = {"broken": True, "fine": False}.get(label["label"])
            for each in (each for each in alike[example.subject, example.text] if each.source == "unlabelled"):
                each.source, each.broken = "labelled", None if verdict and each.broken is None else verdict


def balance(examples: Sequence[Example]) -> None:
    """A text that is repeated counts once, so that no author's habit decides a weight."""
    repeats = Counter((each.source, each.repository, each.text) for each in examples)
    sizes = Counter((source, repository) for source, repository, _ in repeats)
    for each in examples:
        damping = min(1, (TYPICAL_REPOSITORY / sizes[each.source, each.repository]) ** 0.5)
        each.weight = TRUST[each.source] * damping / repeats[each.source, each.repository, each.text]


def likelihood(example: Example, weights: Weights, signals: Signals[Any]) -> float:
    holding = example.holding or ()
    odds = sum(weights.get(each.name, 0) for each in (*signals.evidence, *signals.doubts) if each.name in holding)
    shares = [weights.get(each.name, 1) for each in signals.excuses if each.name in holding]
    return float(expit(weights["prior"] + odds) * np.prod(shares))


def fit(examples: Sequence[Example], signals: Signals[Any], names: Sequence[str]) -> Weights:
    """Penalised maximum likelihood. Evidence can only add, and a doubt or an excuse can only take away."""
    held = np.array([[name in (each.holding or ()) for name in names] for each in examples], float)
    broken, weight = np.array([(each.broken, each.weight) for each in examples], float).T
    adds = np.isin(names, [signal.name for signal in signals.evidence])
    scales = np.isin(names, [signal.name for signal in signals.excuses])
    lasso, ridge = 0.3 * np.where(adds, 1, -1) * ~scales, np.where(scales, 0.4, 0.1)

    def loss(values: Any) -> tuple[float, Any]:
        prior, each = values[0], values[1:]
        meant = expit(prior + held @ (each * ~scales))
        chance = np.clip(meant * np.exp(held @ (each * scales)), 1e-9, 1 - 1e-9)
        slope, offset = weight * (chance - broken) / (1 - chance), each - TYPICAL_EXCUSE * scales
        total = -weight @ np.log(np.where(broken, chance, 1 - chance)) + lasso @ each + ridge @ offset**2
        gradient = np.where(scales, slope @ held, (slope * (1 - meant)) @ held) + lasso + 2 * ridge * offset
        return total, np.r_[slope @ (1 - meant), gradient]

    bounds = [(-8, 6), *((0, None) if each else (None, -0.05) for each in adds)]
    prior, *values = minimize(loss, np.r_[0, -1.0 * ~adds], jac=True, bounds=bounds).x
    return {"prior": prior, **dict(zip(names, np.where(scales, np.exp(values), values), strict=True))}


def keep_clearest(examples: Sequence[Example], signals: Signals[Any]) -> None:
    """One finding is enough to show a deletion, so its clearest mention takes the weight of them all."""
    weights, groups = fit(examples, signals, weighed(signals)), defaultdict(list)
    for each in (each for each in examples if each.source == "deleted"):
        groups[each.repository, each.text].append(each)
    for group in groups.values():
        clearest = max(group, key=lambda each: likelihood(each, weights, signals))
        for each in group:
            each.weight *= len(group) * (each is clearest)


def cross_validate(examples: Sequence[Example], signals: Signals[Any], names: Sequence[str]) -> float:
    """Set each example's likelihood, and return the log loss."""
    repositories = sorted({each.repository for each in examples})
    training = [each for each in examples if each.weight]
    for held_out in (set(repositories[fold::FOLDS]) for fold in range(FOLDS)):
        weights = fit([each for each in training if each.repository not in held_out], signals, names)
        for each in (each for each in examples if each.repository in held_out):
            each.likelihood = likelihood(each, weights, signals)
    return -sum(each.weight * np.log(each.likelihood if each.broken else 1 - each.likelihood) for each in training)


def threshold(examples: Sequence[Example], precision: float) -> float:
    """The lowest, from three in five up, at which enough of the labelled findings are breaks."""
    for bar in np.arange(0.6, 0.9, 0.05):
        found = [each for each in examples if each.source == "labelled" and each.weight and each.likelihood >= bar]
        if sum(each.weight for each in found if each.broken) >= precision * sum(each.weight for each in found):
            return float(bar)
    return 0.9


def fit_form(examples: Sequence[Example], signals: Signals[Any], precision: float) -> Weights:
    """Also print what each signal earns: how much worse the cross-validated loss is without it."""
    usable, names = [each for each in examples if each.broken is not None], weighed(signals)
    balance(usable)
    keep_clearest(usable, signals)
    losses = {name: cross_validate(examples, signals, [each for each in names if each != name]) for name in names}
    loss = cross_validate(examples, signals, names)
    print(f"{signals.form}: loss {loss:.1f};", ", ".join(f"{name} {losses[name] - loss:+.1f}" for name in names))
    weights = {"threshold": threshold(examples, precision), **fit(usable, signals, names)}
    return {name: round(float(value), 2) for name, value in weights.items()}


def score(title: str, labels: Sequence[dict[str, Any]], findings: Sequence[Example]) -> None:
    at = defaultdict(list)
    for each in findings:
        at[each.spot].append(each)
    hits = [label for label in labels if any(e.fits(label) for e in at[label["repo"], label["path"], label["line"]])]
    right, wrong = (sum(label["label"] == verdict for label in hits) for verdict in ("broken", "fine"))
    broken = sum(label["label"] == "broken" for label in labels)
    print(f"{title}: precision {right / max(right + wrong, 1):.0%}, recall {right / max(broken, 1):.0%} of {broken}")


def source_of(table: dict[str, Weights]) -> str:
    lines = ['"""What each signal weighs. `tools/fit_signals.py` writes this file."""', ""]
    lines.append("WEIGHTS: dict[str, dict[str, float]] = {")
    for form, weights in table.items():
        lines += [f'    "{form}": {{', *(f'        "{name}": {value},' for name, value in weights.items()), "    },"]
    return "\n".join([*lines, "}", ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, nargs="+", required=True)
    parser.add_argument("--labels", type=Path, nargs="+", required=True)
    parser.add_argument("--precision", type=float, default=0.88, help="what each threshold is set to reach")
    parser.add_argument("--output", type=Path, default=shipped.__file__, help="where to write the weights")
    parser.add_argument("--examples", type=Path, help="write every example here, to see what to label next")
    args = parser.parse_args()
    examples = []
    for repository in sorted(path.resolve() for corpus in args.corpus for path in corpus.iterdir()):
        examples += (observe(mention, repository) for mention in unresolved(open_catalog(repository)))
        examples += deletions(repository)
    label_sets = {path: [json.loads(line) for line in path.read_bytes().splitlines()] for path in args.labels}
    apply_labels(examples, (label for labels in label_sets.values() for label in labels))
    table = {
        form: fit_form(
            [each for each in examples if each.form == form and each.holding is not None], signals, args.precision
        )
        for form, signals in FORMS.items()
    }
    findings = [
        each for each in examples if each.source != "deleted" and each.likelihood >= table[each.form]["threshold"]
    ]
    for path, labels in label_sets.items():
        score(path.name, labels, findings)
    args.output.write_text(source_of(table))
    if args.examples:
        args.examples.write_text("".join(json.dumps(vars(each), default=sorted) + "\n" for each in examples))


if __name__ == "__main__":
    main()
