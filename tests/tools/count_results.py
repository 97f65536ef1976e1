"""Print "N passed, N failed" for the single cases in Meson's test logs and in TAP files."""
from __future__ import annotations

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

# The lines of cmocka, of unittest and of TAP. cmocka's closing list repeats a name, hence sets.
PATTERNS = {
    "passed": r"^\[ +OK \] \w+$|^.* \.\.\. ok$|^ok \d+ (?!.*# SKIP).*$",
    "failed": r"^\[ +FAILED +\] \w+$|^.* \.\.\. (?:FAIL|ERROR)$|^not ok \d+.*$",
    "skipped": r"^\[ +SKIPPED \] \w+$|^.* \.\.\. skipped .*$|^ok \d+ .*# SKIP.*$",
}


def runs(log: Path) -> Iterator[tuple[str, bool]]:
    """Each program's output, and whether it failed."""
    if not log.exists():
        yield "", True
    elif log.suffix != ".json":
        yield log.read_text(errors="replace"), False
    else:
        for line in log.read_text().splitlines():
            run = json.loads(line)
            yield f"{run['stdout']}\n{run.get('stderr', '')}", run["result"] not in ("OK", "SKIP")


def main() -> int:
    total: Counter[str] = Counter()
    for log in sys.argv[1:]:
        for output, failed in runs(Path(log)):
            counts = {name: len(set(re.findall(pattern, output, re.MULTILINE)))
                      for name, pattern in PATTERNS.items()}
            counts["failed"] = max(counts["failed"], failed)  # a crash reports no case
            total.update(counts)
    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] or not total["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
