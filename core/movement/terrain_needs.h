#pragma once

#include "core/grid/raster.h"
#include "core/model/definitions.h"
#include "core/model/level.h"
#include "core/movement/body.h"
#include "core/movement/item_site.h"

namespace mapwright {

/// The terrains of a level that need items, by the positions at which the character covers them.
class TerrainNeeds {
public:
    TerrainNeeds() = default;
    /// Adds a site to `sites` for each such terrain that the level has, and for its ItemAreas.
    TerrainNeeds(const Definitions& definitions, const Level& level, Body body,
                 QList<ItemSite>& sites);

    /// Makes `positions` of a level of that size need a site too.
    void add(const QRect& positions, QSize levelSize, int site);

    bool isEmpty() const { return m_siteSets.size() == 1; }
    /// Returns a number that is the same for positions with the same needs, and 0 for none.
    int kindAt(QPoint position) const { return m_kinds.valueOr(position, 0); }
    const QList<int>& sitesAt(QPoint position) const { return m_siteSets[kindAt(position)]; }

private:
    quint16 kindWith(int kind, int site);

    Raster<quint16> m_kinds;
    QList<QList<int>> m_siteSets{{}};
};

} // namespace mapwright
