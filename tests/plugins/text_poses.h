#pragma once

#include "tests/plugins/trial.h"

namespace mapwright::test {

/// A prefab's cells and entities as text.
Rows rowsOf(const Prefab& prefab);

/// Mirrored left to right if asked, then turned clockwise. It shares no code with Prefab::turned().
Rows turnedRows(Rows rows, int quarters, bool mirrored);

} // namespace mapwright::test
