#pragma once

#include "core/storage/saving.h"
#include "editor/document/file_watch.h"
#include "editor/document/map_sync.h"

namespace mapwright {

/// One save of a document. It is a plain value, so it can run on another thread.
struct SaveTask {
    struct Result {
        /// The new Document::baseline().
        Project baseline;
        /// The saved state of a project file.
        FileWatch::Contents contents;
        /// Nullopt if the files may hold more than the baseline, and must be merged into the
        /// document.
        std::optional<MapSync::Stamps> stamps;
        QStringList warnings;
    };

    Project project;
    QString path;
    SaveOptions options;
    /// The save fails if a file that exists differs from these, because another program has changed
    /// it.
    std::optional<QByteArray> expectedDigest;
    MapSync::Stamps expectedStamps;

    /// Throws Error, and then has changed no file.
    Result run() const;
};

} // namespace mapwright
