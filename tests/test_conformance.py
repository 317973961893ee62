"""skilllint's findings against the verdicts of the real hosts, which `python -m conformance ask` has kept."""

import pytest

from conformance import verdicts
from conformance.comparing import compare
from conformance.hosts import HOSTS
from skilllint.hosts import known

FORMATS = {f"{host.name}-{format.name}": (host, format) for host in HOSTS for format in host.formats}


@pytest.mark.parametrize("name", FORMATS)
def test_we_disagree_only_where_it_is_known_and_never_with_an_error(name, file_regression):
    comparisons = list(compare(*FORMATS[name]))
    assert [str(each) for each in comparisons if each.is_a_false_error] == []
    lines = [f"{each}\n" for each in comparisons if not each.agrees]
    file_regression.check(f"{len(lines)} of {len(comparisons)} cases differ.\n{''.join(lines)}", basename=name)


@pytest.mark.parametrize("name", FORMATS)
def test_the_verdicts_are_from_the_version_that_we_name(name):
    host, format = FORMATS[name]
    assert verdicts.load(host, format).version == known.HOSTS[host.name].version
