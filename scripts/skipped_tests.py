#!/usr/bin/python3
"""Lists the tests that were skipped in CTest's last run, by their reasons.

CTest counts a suite as passed even if QtTest has skipped some of its functions.
"""

import argparse
import re
from collections import defaultdict
from pathlib import Path

SUITE = re.compile(r"\d+/\d+ Test: (\S+)")
# Such as: SKIP   : mapwright::test::ThemeTest::seamsMatch(a row) The reason
SKIP = re.compile(r"SKIP +: \S*?(\w+)\(.*?\) (.*)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="Testing/Temporary/LastTest.log of the build")
    skipped: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    suite = ""
    for line in parser.parse_args().log.read_text(errors="replace").splitlines():
        if match := SUITE.match(line):
            suite = match[1]
        elif match := SKIP.match(line):
            skipped[match[2]][suite].add(match[1])

    print("\nSkipped, in whole or in part:" if skipped else "\nNo test was skipped.")
    for reason, suites in sorted(skipped.items()):
        print(f"  {reason}")
        for name, functions in sorted(suites.items()):
            print(f"    {name}: {', '.join(sorted(functions))}")


if __name__ == "__main__":
    main()
