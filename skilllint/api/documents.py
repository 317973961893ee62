"""Encodings, YAML, and why frontmatter does not parse."""

from skilllint.documents.anchors import Anchors
from skilllint.documents.document import BOM, MARKDOWN_SUFFIXES, decode, encode
from skilllint.documents.faults import FaultKind, frontmatter_faults, tolerated_faults
from skilllint.documents.frontmatter import DESCRIPTION_KEYS, FALSE_WORDS, TRUE_WORDS
from skilllint.documents.yaml_tree import quoted
