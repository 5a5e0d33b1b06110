#pragma once

#include "editor/document/file_watch.h"
#include "editor/document/map_sync.h"

#include <QImage>

namespace mapwright {

/// The reading of a file that is to be shown. It is a plain value, so it can run on another thread.
struct OpenTask {
    struct Result {
        FileWatch::Contents contents;
        /// Its objects are indexed.
        MapSync::Reading reading;
        /// Large images, which the canvas need not read as long as they are held.
        QList<std::shared_ptr<const QImage>> images;
    };

    QString path;
    /// See Conventions::symbols.
    QMap<QString, QString> symbols;

    /// Throws Error.
    Result operator()() const;
};

} // namespace mapwright
