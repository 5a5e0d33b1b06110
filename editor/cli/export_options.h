#pragma once

#include "editor/cli/opened_level.h"

namespace mapwright::cli {

/// The options that say how OUT is exported.
QList<QCommandLineOption> exportOptions();

/// What `-o` and those options ask for. Throws Error for a wrong one, so ask before any work.
ExportSettings askedSettings(const Arguments& args);

/// Like writeLevel(), in the level's own encoding unless the call names one. Without
/// `--force`, throws Error rather than replace an export of the project that has changed since.
void writeAsAsked(const Arguments& args, const OpenedLevel& opened, ExportSettings settings);

} // namespace mapwright::cli
