#pragma once

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/model/tileset.h"

#include <QDir>

namespace mapwright {

/// The errors of an export that lacks some of its art.

inline Error unreadableArt(const QString& path, const QString& cause)
{
    return Error(Tr::tr("the map needs %1, which cannot be read: %2")
                     .arg(QDir::toNativeSeparators(path), cause));
}

inline Error unknownTileset(int id)
{
    return Error(Tr::tr("the level uses tileset %1, which the project does not have").arg(id));
}

inline Error unknownTile(int index, const Tileset& tileset)
{
    return Error(Tr::tr("the level uses tile %1, which tileset %2 does not have")
                     .arg(QString::number(index), tileset.name));
}

} // namespace mapwright
