#pragma once

#include "core/grid/regions.h"
#include "core/repair/repair_draft.h"

namespace mapwright {

/// How to make room for a wide character on a door, a one-way passage or a teleporter.
struct GateWidening {
    /// The walls to open.
    QList<QPoint> cells;
    /// The cells that the gate covers afterwards, so that it still closes its gap.
    QRect gate;
};

/// Returns the widening that opens the fewest cells and joins no two of `compartments`, or nothing
/// if there is none. `occupied` has the cells of all entities.
std::optional<GateWidening> findGateWidening(const RepairDraft& draft, const NavGrid& navGrid,
                                             const Regions& compartments,
                                             const QSet<QPoint>& occupied,
                                             const NavGrid::Entity& gate);

} // namespace mapwright
