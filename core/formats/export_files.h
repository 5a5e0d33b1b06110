#pragma once

#include "core/base/file_io.h"
#include "core/formats/export_log.h"
#include "core/formats/export_pipe.h"
#include "core/model/project.h"

#include <QDir>
#include <QImage>

namespace mapwright {

/// The files of one export: the target file and the extra files next to it. They never replace one
/// of the project's source files.
class ExportFiles {
public:
    /// Throws Error if `target` is a source file, unless a pipe takes its place.
    ExportFiles(const Project& project, const QString& target, ExportLog log, ExportPipe pipe = {});

    QDir folder() const { return m_target.absoluteDir(); }
    /// Returns the target's name without its extension.
    QString baseName() const { return m_target.completeBaseName(); }
    /// Returns a path by which the target can refer to the file, or nullopt if there is none. Tiled
    /// removes the folder before a `..`, but the operating system follows a symbolic link first.
    /// The path must lead to the file in both cases.
    std::optional<QString> reachablePath(const QString& path) const;

    /// Adds a file and returns its absolute path. `name` is relative to folder(). A number is added
    /// if a source file or another file of this export has the same name and different content.
    QString add(const QString& name, const QByteArray& bytes);

    /// Returns the other targets that still exist, to which this level was exported with one of
    /// these files.
    QStringList earlierTargets(const QFileInfoList& files) const;

    /// Writes all files. No file is replaced until all of them have been written. Throws
    /// ExportRefused if the log reports a conflict. Backs up each extra file that has other content
    /// than an export wrote, and returns a warning for each backup.
    [[nodiscard]] QStringList write(const ByteSource& targetBytes) const;
    /// Works like write() for a target that belongs to the user: it is written only if it does not
    /// exist. Extra files that were changed are always backed up.
    [[nodiscard]] QStringList writeKeepingTarget(const QByteArray& newTarget) const;

private:
    struct File {
        QString path;
        QByteArray bytes;
    };

    using Digests = QList<std::pair<QString, QByteArray>>;

    /// Writes the extra files, and then commits `target` if there is one. `digests` has the
    /// target's, if the log is to know it.
    QStringList writeWith(PendingFile* target, Digests digests, bool keepsBackups,
                          const std::function<void()>& beforeCommit = {}) const;
    QStringList writeToPipe(const ByteSource& targetBytes) const;

    QFileInfo m_target;
    ExportLog m_log;
    ExportPipe m_pipe;
    /// Both containers are keyed by real path.
    QSet<QString> m_sources;
    QMap<QString, File> m_added;
};

QByteArray pngBytes(QImage image);

} // namespace mapwright
