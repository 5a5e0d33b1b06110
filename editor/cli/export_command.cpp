#include "core/base/tr.h"
#include "editor/cli/blocking_options.h"
#include "editor/cli/export_options.h"
#include "editor/cli/theme_options.h"

namespace mapwright::cli {

namespace {

Exit runExport(const Arguments& args)
{
    const ExportSettings settings = requestedSettings(args);
    OpenedLevel opened = openLevel(args);
    applyBlockingOptions(args, opened);
    applyThemeOptions(args, opened);
    writeWithOptions(args, opened, settings);
    return Exit::Done;
}

} // namespace

Command exportCommand()
{
    return {"export",
            Tr::tr("Write a level in another format. Runs no generator."),
            {inputOperand()},
            exportOptions() + blockingOptions() +
                QList{themeOption(), terrainOption(), levelOption(), outputOption()},
            runExport};
}

} // namespace mapwright::cli
