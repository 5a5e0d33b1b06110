#pragma once

#include "editor/cli/opened_level.h"

namespace mapwright::cli {

/// Returns the options that control how OUT is exported.
QList<QCommandLineOption> exportOptions();

/// Returns the settings from `-o` and the export options. Throws Error for an invalid option, so
/// call it before doing any work.
ExportSettings requestedSettings(const Arguments& args);

/// Works like writeLevel(), but uses the level's own encoding unless the arguments name one.

void writeWithOptions(const Arguments& args, const OpenedLevel& opened, ExportSettings settings);

} // namespace mapwright::cli
