#pragma once

#include <QStringList>
#include <functional>

namespace mapwright {

/// Takes the place of an export's target file. The target's path then only gives the format, the
/// folder that paths are relative to, and the names of the extra files.
struct ExportPipe {
    /// Gets the target's content and the paths of the extra files, before any of those is replaced.
    /// It may throw Error. If it is null, the target is written as usual.
    std::function<void(const QByteArray& bytes, const QStringList& extraFiles)> send;
    bool writesExtraFiles = false;
};

} // namespace mapwright
