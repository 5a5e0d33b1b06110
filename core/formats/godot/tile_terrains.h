#pragma once

#include "core/formats/godot/tile_grid.h"
#include "core/model/project.h"

#include <QHash>

namespace mapwright::godot {

/// The terrain sets of a TileSet, with which the user can go on painting in Godot. They come from
/// the Wang sets of the tilesets and from the theme's masks.
class TileTerrains {
public:
    explicit TileTerrains(TileGrid::Shape shape) : m_shape(shape) {}

    /// A tile belongs to the first Wang set that has it.
    void add(const Tileset& tileset);

    const Entries& setProperties() const { return m_sets; }
    /// Returns the properties of a tile that is not flipped.
    Entries propertiesOf(TileRef tile) const { return m_tiles.value(tile.bits()); }

private:
    Entries propertiesOf(const WangSet& set, const WangId& colours) const;

    TileGrid::Shape m_shape;
    int m_setCount = 0;
    Entries m_sets;
    QHash<quint32, Entries> m_tiles;
};

} // namespace mapwright::godot
