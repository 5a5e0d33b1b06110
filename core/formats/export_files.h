#pragma once

#include "core/base/file_io.h"
#include "core/formats/export_log.h"
#include "core/model/project.h"

#include <QDir>
#include <QImage>

namespace mapwright {

/// The files of one export: its target, and what goes beside that. None of them replaces one of
/// the project's source files.
class ExportFiles {
public:
    /// Throws Error if `target` is a source file.
    ExportFiles(const Project& project, const QString& target, ExportLog log);

    QDir folder() const { return m_target.absoluteDir(); }
    /// The target's name without its extension.
    QString baseName() const { return m_target.completeBaseName(); }
    /// Returns a path of that file which the target can refer to, or nothing if there is none.
    /// Tiled drops the folder before a `..`, while the system follows a symbolic link first, and
    /// the reference must lead to the file both ways.
    std::optional<QString> reachablePath(const QString& path) const;

    /// Adds a file, and returns its absolute path. `name` is relative to folder(), and is numbered
    /// if another file of this export or a source file has it and holds other bytes.
    QString add(const QString& name, const QByteArray& bytes);

    /// Nothing is replaced until all of it has been written. Throws ExportRefused if the log
    /// objects. A file beside the target that holds other work is backed up; returns a warning for
    /// each.
    QStringList write(const ByteSource& targetBytes) const;

private:
    struct File {
        QString path;
        QByteArray bytes;
    };

    QFileInfo m_target;
    ExportLog m_log;
    /// Both by the real path.
    QSet<QString> m_sources;
    QMap<QString, File> m_added;
};

QByteArray pngBytes(const QImage& image);

} // namespace mapwright
