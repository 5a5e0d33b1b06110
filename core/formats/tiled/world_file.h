#pragma once

#include <QList>
#include <QRect>
#include <QStringList>

namespace mapwright {

/// A map in one of Tiled's `.world` files.
struct WorldEntry {
    /// An absolute path.
    QString path;
    /// The map's origin, in pixels.
    QPoint position;
    /// Only written. A map's own size counts when it is read.
    QSize size;
};

/// Returns the maps that the file lists, and then those that its patterns match. One that is
/// missing or repeated is left out, with a warning. Throws Error.
QList<WorldEntry> readWorldFile(const QString& path, QStringList& warnings);

/// The maps must be in the folder of the world.
QByteArray worldFileFor(const QList<WorldEntry>& entries);
/// Returns the same as a Lua table.
QByteArray luaWorldFor(const QList<WorldEntry>& entries);

} // namespace mapwright
