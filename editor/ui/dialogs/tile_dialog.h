#pragma once

#include "core/model/project.h"

class QWidget;

namespace mapwright {

/// Asks for one of the project's tiles. Returns nullopt if the user cancels.
std::optional<TileRef> askForTile(QWidget& parent, const QString& title, const Project& project,
                                  TileRef now);
/// Works like askForTile(), but a drag picks a block. Returns no tiles if the user cancels.
QList<TileRef> askForTiles(QWidget& parent, const QString& title, const Project& project,
                           TileRef now);

} // namespace mapwright
