#include "core/movement/terrain_needs.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/movement/item_areas.h"
#include "core/movement/surface.h"

namespace mapwright {

TerrainNeeds::TerrainNeeds(const Definitions& definitions, const Level& level, Body body,
                           QList<ItemSite>& sites)
{
    const QList<ItemArea> areas = itemAreasOf(definitions, level);
    std::array<QStringList, 256> needs;
    bool hasNeeds = !areas.isEmpty();
    for (const Terrain& terrain : definitions.legend.terrains) {
        needs[terrain.id] = ItemRules::in(terrain.fields).needs;
        hasNeeds |= !needs[terrain.id].isEmpty();
    }
    if (!hasNeeds)
        return;

    const Raster<Cell> cells = drawnTerrain(level, level.bounds());

    std::array<int, 256> siteOf{};
    siteOf.fill(-1);
    forEachCell(level.bounds(), [&](QPoint cell) {
        const TerrainId terrain = cells[cell].top();
        if (needs[terrain].isEmpty())
            return;
        if (siteOf[terrain] < 0) {
            siteOf[terrain] = int(sites.size());
            sites.append({{.needs = needs[terrain]}});
        }
        add(body.positionsOver({cell, cell}), level.size, siteOf[terrain]);
    });
    QMap<QStringList, int> areaSites;
    for (const ItemArea& area : areas) {
        if (!areaSites.contains(area.needs)) {
            areaSites[area.needs] = int(sites.size());
            sites.append({{.needs = area.needs}});
        }
        const int site = areaSites[area.needs];
        for (const QRect& rect : area.cells)
            add(body.positionsOver(rect), level.size, site);
    }
}

void TerrainNeeds::add(const QRect& positions, QSize levelSize, int site)
{
    if (m_kinds.values().empty())
        m_kinds = Raster<quint16>(levelSize);
    forEachCell(positions & m_kinds.bounds(),
                [&](QPoint at) { m_kinds[at] = kindWith(m_kinds[at], site); });
}

quint16 TerrainNeeds::kindWith(int kind, int site)
{
    const QList<int>& before = m_siteSets.at(kind);
    if (before.contains(site))
        return quint16(kind);
    const auto isWanted = [&](const QList<int>& set) {
        return set.size() == before.size() + 1 && set.contains(site) &&
               std::ranges::all_of(before, [&](int other) { return set.contains(other); });
    };
    if (const auto known = std::ranges::find_if(std::as_const(m_siteSets), isWanted);
        known != m_siteSets.cend())
        return quint16(known - m_siteSets.cbegin());
    if (m_siteSets.size() > std::numeric_limits<quint16>::max())
        throw Error(Tr::tr("The level mixes too many terrains that need items."));
    m_siteSets.append(before + QList{site});
    return quint16(m_siteSets.size() - 1);
}

} // namespace mapwright
