#pragma once

#include "core/analysis/check.h"
#include "core/analysis/reachability.h"
#include "core/repair/climb_search.h"
#include "core/repair/repair_draft.h"

namespace mapwright {

/// What repair may build in side view, and what the player can do with it.

/// Returns the leaps of a player who holds what `holds` accepts. `report` is that of the draft.
std::unique_ptr<LeapTable> leapTableOf(const RepairDraft& draft, const Report& report,
                                       const Reachability::ItemTest& holds);

/// Returns the footholds of the nodes that pass the test, and the start if its node does.
QList<QPoint> footholdsOf(const Report& report, const std::function<bool(int node)>& isWanted);

/// Returns the prices under which the fewest cells are the cheapest. Spikes are covered only where
/// no number of other cells helps. The arguments must outlive the result.
ClimbSearch::Prices repairPrices(const RepairDraft& draft, const LeapTable& table,
                                 const QSet<QPoint>& entityCells, const QSet<QPoint>& banned);

/// Returns the cells on which a platform or a ladder would take a player who holds only `holds` to
/// a place that needs more. Only cells that this player gets to with `reach` new pieces count.
QSet<QPoint> cellsLeadingAroundLocks(const RepairDraft& draft, const Report& report,
                                     const Reachability::ItemTest& holds, int reach,
                                     const StopToken& stop);

/// Returns a test for the items, which takes every lever to be in both settings.
Reachability::ItemTest holding(const QSet<QString>& items);

/// Returns the doors that can be bypassed only after a change to `draft`, whose report is `before`.
/// A door that closed nothing in the first place is left out: in `draft`, a player who is put on
/// any of its sides gets to all others without opening it.
QList<NavGrid::Entity> doorsLedAround(const RepairDraft& draft, const Report& before,
                                      const Report& after, const StopToken& stop);

} // namespace mapwright
