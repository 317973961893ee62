from typing import cast

from skilllint.documents.scan import Form

IMPORT = cast(Form, "import")
