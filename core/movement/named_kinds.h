#pragma once

#include "core/movement/blocking_rules.h"

#include <QHash>

namespace mapwright {

/// Returns true if the level is in side view, and its conventions name tiles or shapes as a kind.
MAPWRIGHT_EXPORT bool namesKinds(const Level& level);

/// What the tiles and objects of a level are in side view, by Conventions::kinds and by what
/// blocks. A tile's id has priority over its properties and class, and those over its layer.
class MAPWRIGHT_EXPORT NamedKinds {
public:
    NamedKinds(const Definitions& definitions, const Level& level);

    /// `tile` must not be null.
    SideKind kindOf(int layerId, TileRef tile) const;
    /// An entity has a kind only by its type.
    SideKind kindOf(const Level& level, int layerId, const MapObject& object) const;
    /// Returns what the tile is on any layer, or nothing if no kind names it.
    std::optional<SideKind> kindOf(TileRef tile) const;
    /// Returns what everything on the layer is, or nothing if no kind names it or its group.
    std::optional<SideKind> kindOfLayer(int layerId) const;

private:
    std::optional<SideKind> kindWith(const Properties& properties, const QString& className) const;
    void addTilesOf(const Tileset& tileset);

    Definitions m_definitions;
    QMap<SideKind, NamedCells> m_kinds;
    BlockingRules m_blocking;
    QHash<int, SideKind> m_layers;
    QHash<quint32, SideKind> m_tiles;
};

} // namespace mapwright
