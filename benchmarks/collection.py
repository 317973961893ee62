"""Skill collections of any size: copied from a folder of real skills, or made up."""

import os
import re
import shutil
from itertools import accumulate
from pathlib import Path
from random import Random


def real_skills(source):
    """One outermost skill folder for each name below `source`."""
    found = {}
    for folder, folders, files in os.walk(source):
        folders.sort()
        if "SKILL.md" in files and Path(folder).parent != source and not Path(folder, "SKILL.md").is_symlink():
            found.setdefault(Path(folder).name, Path(folder))
            folders.clear()
    return [found[name] for name in sorted(found)]


def copy_skills(pool, size, root):
    """An even sample of the pool. Past its end, the skills repeat under numbered names."""
    for index in range(size):
        round_, place = divmod(index, len(pool))
        skill = pool[index * len(pool) // size if size < len(pool) else place]
        copy = shutil.copytree(skill, root / (f"{skill.name}-{round_}" if round_ else skill.name), symlinks=True)
        if round_:
            text = (copy / "SKILL.md").read_bytes()
            (copy / "SKILL.md").write_bytes(re.sub(rb"(?m)^name:.*", b"name: " + copy.name.encode(), text, count=1))


def generate_skills(size, root):
    """About 28 kB of Markdown each, as real ones have, with a broken reference in every third."""
    random = Random(1)
    vocabulary = ["".join(random.choices("aeioubcdfgklmnprst", k=random.randint(3, 9))) for _ in range(20_000)]
    weights = [*accumulate(1 / rank for rank in range(1, len(vocabulary) + 1))]

    def words(number):
        return " ".join(random.choices(vocabulary, cum_weights=weights, k=number))

    def page():
        section = "## {}\n\n{}. See `references/0.md`.\n\n```sh\npython scripts/run.py src/main.c\n```\n\n"
        return "".join(section.format(words(3), words(130)) for _ in range(9))

    for index in range(size):
        folder = root / f"skill-{index}"
        extra = "Read `references/gone.md`.\n" if index % 3 == 0 else f"Use the `skill-{index - 1}` skill.\n"
        header = f"---\nname: {folder.name}\ndescription: {words(35)}\n---\n"
        files = {"SKILL.md": header + page() + extra, "references/0.md": page(), "references/1.md": page()}
        for name, text in {**files, "scripts/run.py": "print(1)\n"}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
