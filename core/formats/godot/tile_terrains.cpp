#include "core/formats/godot/tile_terrains.h"

#include <algorithm>

namespace mapwright::godot {

void TileTerrains::add(const Tileset& tileset)
{
    // A Wang tile has eight neighbours, and Godot gives the other shapes six.
    if (m_shape != TileGrid::Square && m_shape != TileGrid::Isometric)
        return;
    for (const WangSet& set : tileset.wangSets) {
        if (set.colours.isEmpty() || set.tiles.isEmpty())
            continue;
        static const QMap<WangSet::Kind, int> modes{
            {WangSet::Kind::Mixed, 0}, {WangSet::Kind::Corner, 1}, {WangSet::Kind::Edge, 2}};
        const QString prefix = "terrain_set_" + whole(m_setCount) + u'/';
        m_sets.emplace_back(prefix + "mode", whole(modes[set.kind]));
        for (int index = 0; const WangColour& each : set.colours) {
            const QString terrain = prefix + "terrain_" + whole(index++);
            m_sets.emplace_back(terrain + "/name", string(each.name));
            m_sets.emplace_back(terrain + "/color", colour(QColor(each.colour.rgb())));
        }
        for (const auto& [index, colours] : set.tiles.asKeyValueRange()) {
            if (Entries& own = m_tiles[TileRef(tileset.id, index).bits()]; own.isEmpty())
                own = propertiesOf(set, colours);
        }
        ++m_setCount;
    }
}

Entries TileTerrains::propertiesOf(const WangSet& set, const WangId& colours) const
{
    static const QStringList squareBits{
        "top_side",    "top_right_corner",   "right_side", "bottom_right_corner",
        "bottom_side", "bottom_left_corner", "left_side",  "top_left_corner"};
    static const QStringList diamondBits{"top_right_side", "right_corner",     "bottom_right_side",
                                         "bottom_corner",  "bottom_left_side", "left_corner",
                                         "top_left_side",  "top_corner"};
    Entries bits;
    QList<int> terrains;
    for (int place = 0; place < 8; ++place) {
        const WangSet::Kind without = place % 2 == 0 ? WangSet::Kind::Corner : WangSet::Kind::Edge;
        if (colours[place] == 0 || colours[place] > set.colours.size() || set.kind == without)
            continue;
        terrains << colours[place] - 1;
        bits.emplace_back("terrains_peering_bit/" +
                              (m_shape == TileGrid::Square ? squareBits : diamondBits)[place],
                          whole(terrains.last()));
    }
    if (terrains.isEmpty())
        return {};
    // A Wang tile has no centre, so it gets the commonest of its colours.
    const int centre =
        std::ranges::max(terrains, {}, [&](int terrain) { return terrains.count(terrain); });
    return Entries{{"terrain_set", whole(m_setCount)}, {"terrain", whole(centre)}} + bits;
}

} // namespace mapwright::godot
