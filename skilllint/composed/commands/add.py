from dataclasses import MISSING, dataclass

from skilllint.api import Plan, Refusal, Result, Text, Workspace, option
from skilllint.commands.options import dry_run_option
from skilllint.composed.registry import ComposedRegistry, new_record
from skilllint.composed.views import details, find_agent_skills, load_definition
from skilllint.model.wording import count


@dataclass
class Params:
    """No server is started: `skilllint refresh` does that.

    Examples:
    skilllint add --config examples/composed/file-reader.yaml
    skilllint add --config examples/composed/file-reader.yaml --update
    """

    config: str = option(MISSING, "The skill's YAML file.", "-c", metavar="FILE")
    update: bool = option(False, "Replace a skill that is already registered.")
    dry_run: bool = dry_run_option()


def run(params: Params, workspace: Workspace) -> Result:
    path = workspace.machine.absolute(params.config)
    definition = load_definition(workspace, path)
    registered, name = ComposedRegistry(workspace.tree, workspace.machine), definition["name"]
    if name in registered.records and not params.update:
        raise Refusal(f"`{name}` is already registered. Pass --update to replace it.")
    record = new_record(definition, path, registered.records.get(name))
    warnings = [message for _, message in find_agent_skills(workspace, [record])]
    registered.save(record)
    data, view = details(record, registered, "Skill to Register" if params.dry_run else "Skill Registered")
    view += [Text(warning, "warning") for warning in warnings]
    view.append(Text(f"`{name}` has {count(data['capability_summary']['total_tools'], 'tool')}.", "good"))
    return Result(
        {**data, "warnings": warnings + data["warnings"]},
        view,
        plan=Plan.staged(f"add {name}", workspace.tree),
        apply=not params.dry_run,
    )
