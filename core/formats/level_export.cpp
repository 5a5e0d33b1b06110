#include "core/formats/level_export.h"

#include "core/formats/export_files.h"
#include "core/formats/files.h"

namespace mapwright {

QStringList exportLevel(const Project& project, const Level& level, const ExportSettings& settings,
                        const ExportGuard& guard)
{
    const Format& format = requireFormatOf(settings.path);
    return aboutFile(settings.path, [&] {
        ExportFiles files(project, settings.path, ExportLog(guard, level));
        QStringList warnings;
        format.write({project, level, settings, files, warnings});
        return warnings;
    });
}

} // namespace mapwright
