"""Telling a secret from a placeholder."""

from skilllint.documents.secrets import Credential, credentials_in, is_secret
