#pragma once

#include "core/formats/file_io.h"
#include "core/model/project.h"

#include <QDir>
#include <QImage>

namespace mapwright {

/// The files of one export: its target, and what goes beside that. None of them replaces one of
/// the project's source files.
class ExportFiles {
public:
    /// Throws Error if `target` is a source file.
    ExportFiles(const Project& project, const QString& target);

    QDir folder() const { return m_target.absoluteDir(); }
    /// The target's name without its extension.
    QString baseName() const { return m_target.completeBaseName(); }
    /// Whether `path` is in the target's folder, at any depth.
    bool holds(const QString& path) const;

    /// Adds a file, and returns its absolute path. `name` is relative to folder(), and is numbered
    /// if another file of this export or a source file has it and holds other bytes.
    QString add(const QString& name, const QByteArray& bytes);

    /// Nothing is replaced until all of it has been written.
    void write(const ByteSource& targetBytes) const;

private:
    struct File {
        QString path;
        QByteArray bytes;
    };

    QFileInfo m_target;
    /// Both by the identity of the path.
    QSet<QString> m_sources;
    QMap<QString, File> m_added;
};

QByteArray pngBytes(const QImage& image);

} // namespace mapwright
