
#include "core/repair/repair_draft.h"

namespace mapwright {

// The part of a RepairDraft that builds platforms and ladders.

const Terrain* RepairDraft::terrainToBuild(SideKind kind) const
{
    const auto found = std::ranges::find_if(legend().terrains, [&](const Terrain& terrain) {
        return terrain.sideKind() == kind && !ItemRules::in(terrain.fields).canBlock() &&
               (kind != SideKind::Air || !terrain.isFeature());
    });
    return m_terrainLayers.isEmpty() || found == legend().terrains.end() ? nullptr : &*found;
}

void RepairDraft::findTileToCopy(SideKind kind)
{
    int most = 0;
    for (qsizetype index = 0; m_terrainLayers.isEmpty() && index < m_tileLayers.size(); ++index) {
        const DrawnLayer& layer = m_tileLayers.at(index);
        if (!m_mayTouchEdits && m_lockedLayers.contains(layer.id))
            continue;
        QHash<quint32, int> counts;
        forEachCell(level().bounds(), [&](QPoint cell) {
            const TileRef tile = tileAt(layer, cell);
            if (!tile.isNull() && m_kinds->kindOf(layer.id, tile) == kind &&
                ++counts[tile.bits()] > most) {
                ++most;
                m_tilesToCopy[kind] = {index, tile};
            }
        });
    }
}

bool RepairDraft::canBuild(SideKind kind) const
{
    return terrainToBuild(kind) || m_tilesToCopy.contains(kind);
}

void RepairDraft::build(QPoint cell, SideKind kind)
{
    m_repair.touchesEdits |= isEdited(cell);
    m_repair.built.append(cell);
    removePropOn(cell);
    if (const Terrain* terrain = terrainToBuild(kind)) {
        setTerrain(cell, legend().placed(terrain->id, terrainAt(cell)));
        return;
    }
    for (const DrawnLayer& layer : std::as_const(m_tileLayers)) {
        for (const QPoint source : sourcesOf(layer, cell)) {
            if (blocks(layer.id, tileAt(layer, source)))
                m_repair.level.content<TileLayer>(layer.id)->tiles.set(source, {});
        }
    }
    const auto [index, tile] = m_tilesToCopy.value(kind);
    m_repair.touchesEdits |= m_lockedLayers.contains(m_tileLayers.at(index).id);
    drawTile(m_tileLayers.at(index), cell, tile);
}

} // namespace mapwright
