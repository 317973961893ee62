import json

import pytest

from skilllint.parse.json_tree import JsonError, parse_json


def test_spans_cover_each_key_and_value():
    text = '\ufeff{\r\n "é\\"": ["a\\n,]", -1.5e3, true, null, {}],\r\n "b": {"c": ""}}'
    tree = parse_json(text)
    listed = tree.get('é"')
    assert [item.kind for item in listed.items] == ["text", "number", "boolean", "null", "mapping"]
    assert [text[slice(*item.span)] for item in listed.items] == ['"a\\n,]"', "-1.5e3", "true", "null", "{}"]
    assert listed.items[0].text == "a\n,]"
    assert [text[slice(*field.key_span)] for field in tree.fields] == ['"é\\""', '"b"']
    assert json.loads(text[slice(*tree.get("b").span)]) == tree.get("b").plain() == {"c": ""}


@pytest.mark.parametrize(
    ("text", "problem", "offset"),
    [
        (" \n", "empty", 0),
        ('{"a": 1,\n}', "comma after the last", 7),
        ("[1, ]", "comma after the last", 2),
        ('{ // why\n"a": 1}', "comments", 2),
        ('{"a": [1\n', "ends too early", 7),
        ('{"a": NaN}', "NaN", 6),
        ("{'a': 1}", "double quotes", 1),
        ("[" * 60 + "]" * 60, "nested", 50),
    ],
)
def test_what_is_not_strict_json_is_refused_at_its_place(text, problem, offset):
    with pytest.raises(JsonError, match=problem) as caught:
        parse_json(text)
    assert caught.value.offset == offset


def test_endless_nesting_is_refused():
    with pytest.raises(JsonError, match="nested"):
        parse_json("[" * 500_000 + "]" * 500_000)
