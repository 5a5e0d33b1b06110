#pragma once

#include "core/model/definitions.h"
#include <QSet>

namespace mapwright {

/// Returns the ids of the layers on which everything blocks, including members of blocking groups.
MAPWRIGHT_EXPORT QSet<int> blockingLayerIds(const Level& level);

/// Returns TileRef::bits(), without flips, of each tile that has a collision shape.
MAPWRIGHT_EXPORT QSet<quint32> tilesWithShapes(const QList<Tileset>& tilesets);

/// Returns true if a property matches `wanted`, which is one of Conventions::blockingProperties.
bool matchesProperty(const Properties& properties, const QString& wanted);

/// Which tiles and objects of a level block, by its Blocking and its Conventions together. If
/// neither says anything, the walls that its recipe draws in place block.  Cheap to copy.
class MAPWRIGHT_EXPORT BlockingRules {
public:
    BlockingRules(Definitions definitions, const Level& level);

    bool blocksAllOn(int layerId) const { return m_layers.contains(layerId); }
    /// Returns true if the tile blocks on any layer.
    bool blocks(TileRef tile) const { return m_tiles.contains(tile.withFlips(0).bits()); }
    bool blocks(int layerId, TileRef tile) const
    {
        return !tile.isNull() && (blocksAllOn(layerId) || blocks(tile));
    }
    /// Returns true if the rules name the object. The caller must leave out entities, which never
    /// block.
    bool blocks(const Level& level, int layerId, const MapObject& object) const;
    /// Returns false if nothing on that object layer can block.
    bool mayBlockOn(int layerId) const;

private:
    void addTilesOf(const Tileset& tileset);
    void addFillWalls(const FillStyle& style);
    bool hasBlockingProperty(const Properties& properties) const;

    Definitions m_definitions;
    Conventions m_conventions;
    QSet<int> m_layers;
    QSet<quint32> m_tiles;
};

} // namespace mapwright
