#include "core/repair/gate_widening.h"

namespace mapwright {

namespace {

/// An area to turn into floor, and the part of that area that the gate will cover.
struct GatePlan {
    QRect floor;
    QRect gate;
};

class GatePlanner {
public:
    GatePlanner(const RepairDraft& draft, const NavGrid& navGrid, const Regions& compartments,
                const QSet<QPoint>& occupied, const NavGrid::Entity& gate)
        : m_draft(draft), m_navGrid(navGrid), m_compartments(compartments), m_occupied(occupied),
          m_gate(gate), m_box(gate.cells.boundingRect()), m_width(navGrid.body().width),
          m_steps(neighbourSteps(navGrid.connectivity())),
          m_sides(compartmentsBeside(gate.cells, {}))
    {
    }

    /// Returns plans for a gate in a straight gap. The gate grows across the gap, with room in
    /// front of it and behind it.
    QList<GatePlan> channels() const
    {
        QList<GatePlan> plans;
        for (const QPoint along : {QPoint(0, 1), QPoint(1, 0)}) {
            if (!hasFloorOn(m_box.translated(along)) || !hasFloorOn(m_box.translated(-along)))
                continue;
            const QPoint across = along.transposed();
            const int extra = m_width - (along.x() == 0 ? m_box.width() : m_box.height());
            const QPoint room = along * (m_width - 1);
            for (int before = 0; before <= std::max(extra, 0); ++before) {
                const QRect gate(m_box.topLeft() - across * before,
                                 m_box.bottomRight() + across * (std::max(extra, 0) - before));
                if (!hasFloorOn(gate))
                    plans.append({{gate.topLeft() - room, gate.bottomRight() + room}, gate});
            }
        }
        return plans;
    }

    /// Returns plans for a gate in any place. Each opens one position over the gate. If `fills` is
    /// set, the gate grows to cover that position.
    QList<GatePlan> squares(bool fills) const
    {
        QList<GatePlan> plans;
        forEachCell(m_navGrid.positionsOver(m_gate.cell), [&](QPoint at) {
            const QRect floor = m_navGrid.bodyAt(at) | m_box;
            plans.append({floor, fills ? floor : m_box});
        });
        return plans;
    }

    bool hasOneSide() const { return m_sides.size() <= 1; }

    std::optional<GateWidening> bestOf(const QList<GatePlan>& plans) const
    {
        const QRect inner = m_draft.level().bounds().adjusted(1, 1, -1, -1);
        const auto costOf = [&](const GateWidening& widening) {
            return std::pair(
                std::ranges::any_of(widening.cells, [&](QPoint at) { return !inner.contains(at); }),
                widening.cells.size());
        };
        std::optional<GateWidening> best;
        for (const GatePlan& plan : plans) {
            GateWidening widening{.gate = plan.gate};
            forEachCell(plan.floor, [&](QPoint cell) {
                if (!m_navGrid.has(cell, NavGrid::Floor))
                    widening.cells.append(cell);
            });
            if (!widening.cells.isEmpty() && isAllowed(plan, widening.cells) &&
                (!best || costOf(widening) < costOf(*best)))
                best = widening;
        }
        return best;
    }

private:
    /// Returns true if `rect` contains floor, ignoring the gate's own cells.
    bool hasFloorOn(const QRect& rect) const
    {
        bool hasFloor = false;
        forEachCell(QRegion(rect) - m_box,
                    [&](QPoint cell) { hasFloor |= m_navGrid.has(cell, NavGrid::Floor); });
        return hasFloor;
    }

    /// Returns the compartments on and next to `cells`, ignoring the cells in `except`. Another
    /// gate is included as -1.
    QSet<int> compartmentsBeside(const QRegion& cells, const QRect& except) const
    {
        QSet<int> found;
        const auto add = [&](QPoint cell) {
            if (m_navGrid.has(cell, NavGrid::Floor) && !except.contains(cell) &&
                (m_gate.role == EntityType::Role::Teleporter || !m_box.contains(cell)))
                found.insert(m_compartments.at(cell));
        };
        forEachCell(cells, [&](QPoint cell) {
            add(cell);
            for (const QPoint step : m_steps)
                add(cell + step);
        });
        return found;
    }

    bool isAllowed(const GatePlan& plan, const QList<QPoint>& walls) const
    {
        if (!std::ranges::all_of(walls, [&](QPoint cell) { return m_draft.mayChange(cell); }))
            return false;
        bool isFree = plan.gate == m_box || (m_draft.mayChange(m_gate) && m_draft.canGrow(m_gate));
        forEachCell(QRegion(plan.gate) - m_box,
                    [&](QPoint cell) { isFree = isFree && !m_occupied.contains(cell); });
        if (!isFree || !m_sides.contains(compartmentsBeside(plan.gate, plan.gate)))
            return false;
        // The cells opened in front of the gate must belong to one side, and so must those behind
        // it.
        const QRegion rest = QRegion(plan.floor) - plan.gate;
        const auto staysOnOneSide = [&](const QRegion& part) {
            const QSet<int> sides = compartmentsBeside(part, plan.gate);
            return sides.size() <= 1 && m_sides.contains(sides);
        };
        return spansGap(plan) ? std::all_of(rest.begin(), rest.end(), staysOnOneSide)
                              : staysOnOneSide(rest);
    }

    static bool spansGap(const GatePlan& plan)
    {
        return plan.gate.width() == plan.floor.width() || plan.gate.height() == plan.floor.height();
    }

    const RepairDraft& m_draft;
    const NavGrid& m_navGrid;
    const Regions& m_compartments;
    const QSet<QPoint>& m_occupied;
    const NavGrid::Entity& m_gate;
    QRect m_box;
    int m_width;
    std::span<const QPoint> m_steps;
    /// The compartments next to the gate before it is widened.
    QSet<int> m_sides;
};

} // namespace

std::optional<GateWidening> findGateWidening(const RepairDraft& draft, const NavGrid& navGrid,
                                             const Regions& compartments,
                                             const QSet<QPoint>& occupied,
                                             const NavGrid::Entity& gate)
{
    const GatePlanner planner(draft, navGrid, compartments, occupied, gate);
    const bool isTeleporter = gate.role == EntityType::Role::Teleporter;
    // The character may fit on a gate and still have no room behind it.
    if (navGrid.dropOn(gate.cell, gate.cells))
        return isTeleporter ? std::nullopt : planner.bestOf(planner.channels());
    if (isTeleporter)
        return planner.bestOf(planner.squares(false));
    std::optional<GateWidening> widening = planner.bestOf(planner.channels());
    // A gate with two sides must span the whole passage, or the sides would connect next to it.
    if (!widening && planner.hasOneSide())
        widening = planner.bestOf(planner.squares(false));
    return widening ? widening : planner.bestOf(planner.squares(true));
}

} // namespace mapwright
