"""Print the sum of the amounts in a file, one on each line."""

import sys
from pathlib import Path

print(sum(map(float, Path(sys.argv[1]).read_text().split())))
