#include "core/movement/side_cells.h"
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

std::optional<QPoint> RepairDraft::cellToCopy(SideKind kind) const
{
    if (!m_terrainLayers.isEmpty())
        return std::nullopt;
    const Raster<SideKind> cells = sideCellsOf(definitions(), level());
    // The tiles at the ends of a platform or a ladder often have other art.
    const QPoint along = kind == SideKind::Ladder ? QPoint(0, 1) : QPoint(1, 0);
    std::optional<QPoint> best;
    int bestRank = 0;
    forEachCell(cells.bounds(), [&](QPoint cell) {
        const auto isAlike = [&](QPoint at) {
            return int(cells.valueOr(at, SideKind::Air) == kind);
        };
        const int rank = isAlike(cell) * (1 + isAlike(cell - along) + isAlike(cell + along));
        if (rank > bestRank) {
            best = cell;
            bestRank = rank;
        }
    });
    return best;
}

bool RepairDraft::canBuild(SideKind kind) const
{
    return terrainToBuild(kind) || cellToCopy(kind);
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
    const std::optional<QPoint> model = cellToCopy(kind);
    if (!model)
        return;
    // Copy the model's tiles from the top down until the cell is of that kind, so that its
    // background stays.
    for (const DrawnLayer& layer : std::as_const(m_tileLayers)) {
        const QList<QPoint> sources = sourcesOf(layer, *model);
        if (sources.isEmpty() || (!m_mayTouchEdits && m_lockedLayers.contains(layer.id)))
            continue;
        m_repair.touchesEdits |= m_lockedLayers.contains(layer.id);
        drawTile(layer, cell, tileAt(layer, sources.first()));
        if (sideCellsOf(definitions(), level())[cell] == kind)
            return;
    }
}

} // namespace mapwright
