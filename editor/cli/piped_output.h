#pragma once

#include "editor/cli/opened_level.h"

namespace mapwright::cli {

/// Returns true if the level goes to standard output, by `-o -`.
bool isPiped(const Arguments& args);
QList<QCommandLineOption> pipeOptions();

/// Returns a name with the extension that `--format` gives. Throws Error if the options ask for
/// what a pipe cannot hold.
QString pipedName(const Arguments& args);

/// Writes the project or the level to standard output. Writes the files that it needs only if
/// `--folder` is given. Throws Error and ExportRefused.
void writeToPipe(const Arguments& args, const OpenedLevel& opened, ExportSettings settings,
                 const ExportGuard& guard);

} // namespace mapwright::cli
