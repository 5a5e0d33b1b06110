#include "annex_survey.h"

#include "core/grid/steps.h"
#include <algorithm>

namespace mapwright::graph {

namespace {

/// One-way passages divide an annex into *sides*, and each side needs a corridor. Locked doors
/// divide a side into *sections*. A section gets a corridor of its own if the player must be able
/// to enter or leave it without a key: it holds the start or a key, or a one-way passage leads into
/// it.
class AnnexSurvey {
public:
    AnnexSurvey(Generation& generation, const LockedFloor& floor, const std::vector<QPoint>& cells)
        : m_generation(generation), m_floor(floor), m_cells(cells),
          m_part(floor.partAt(cells.front()))
    {
    }

    LockedAreas::Annex run(const PlacedRoom& placed)
    {
        for (const MapObject& object : m_generation.objects()) {
            if (m_floor.partAt(object.cell()) == m_part)
                add(object);
        }
        m_annex.placed = {
            std::make_shared<const Shape>(Shape{placed.shape->size, choosePorts(placed)}),
            placed.origin};
        // A door whose key is in the annex needs no other.
        m_annex.locks.removeIf([&](const ItemRules& lock) {
            if (!holdsKeyTo(lock))
                return false;
            for (const QString& item : lock.usesUp)
                m_annex.items.removeOne(item);
            return true;
        });
        return m_annex;
    }

private:
    void add(const MapObject& object)
    {
        using enum EntityType::Role;
        const EntityType* type = m_generation.legend().entityType(object.type);
        if (!type)
            return;
        const ItemRules rules = type->itemRules(object.properties);
        m_annex.hasStart = m_annex.hasStart || type->role == Start;
        m_annex.hasExit = m_annex.hasExit || type->role == Exit;
        if (type->role == LockedDoor)
            m_annex.locks.append(rules);
        if (type->role == Key || type->role == Lever)
            m_annex.items += rules.gives + rules.toggles;
        if (type->role == Start || type->role == Key || type->role == Lever)
            m_anchors.push_back(object.cell());
        if (type->role == OneWay)
            m_anchors.push_back(object.cell() + sideSteps[type->direction]);
    }

    bool holdsKeyTo(const ItemRules& lock) const
    {
        return std::ranges::all_of(lock.needs + lock.usesUp, [&](const QString& need) {
            return m_annex.items.contains(itemOfNeed(need));
        });
    }

    bool isWalkedBothWays(QPoint cell) const
    {
        return m_floor.partAt(cell) == m_part && m_floor.arrowAt(cell).isNull();
    }

    /// Numbers the areas that are reached from `firsts` through cells for which `passes` is true.
    template <typename Passes>
    QHash<QPoint, int> areasFrom(const std::vector<QPoint>& firsts, const Passes& passes) const
    {
        QHash<QPoint, int> areas;
        for (const QPoint first : firsts) {
            const int area = int(areas.size());
            std::vector queue{first};
            for (std::size_t next = 0; next < queue.size(); ++next) {
                const QPoint cell = queue[next];
                if (!isWalkedBothWays(cell) || areas.contains(cell) || !passes(cell))
                    continue;
                areas.insert(cell, area);
                for (const QPoint step : sideSteps)
                    queue.push_back(cell + step);
            }
        }
        return areas;
    }

    /// Returns true if a corridor may as well lie beyond this cell. From the start, the player has
    /// only the annex's keys. From outside, the player has only the others.
    bool isPassable(QPoint cell) const
    {
        const MapObject* door = m_floor.gateAt(cell);
        return !door || holdsKeyTo(m_floor.rulesOf(*door)) == m_annex.hasStart;
    }

    std::vector<Port> choosePorts(const PlacedRoom& placed) const
    {
        const auto sides = areasFrom(m_cells, [](QPoint) { return true; });
        const auto sections =
            areasFrom(m_anchors, [this](QPoint cell) { return !m_floor.gateAt(cell); });
        const auto passable =
            areasFrom(m_anchors, [this](QPoint cell) { return isPassable(cell); });
        const auto insideOf = [&](const Port& port) {
            return placed.origin + port.cell - port.facing;
        };
        const auto rankOf = [&](QPoint cell) {
            return int(sections.contains(cell)) + int(passable.contains(cell));
        };
        QHash<int, int> bestRanks;
        for (const Port& port : placed.shape->ports) {
            int& best = bestRanks[sides.value(insideOf(port), -1)];
            best = std::max(best, rankOf(insideOf(port)));
        }

        const int count = int(m_cells.size());
        std::vector<Port> ports;
        for (Port port : placed.shape->ports) {
            const QPoint cell = insideOf(port);
            if (rankOf(cell) < bestRanks.value(sides.value(cell, -1)))
                continue;
            // Beyond a one-way passage at the edge of the lock, the side has no cells yet.
            if (!sides.contains(cell))
                port.connection = 2 * count + indexOfEnd(cell, port.facing);
            else
                port.connection =
                    sections.contains(cell) ? count + sections.value(cell) : sides.value(cell);
            ports.push_back(port);
        }
        return ports;
    }

    /// Returns a number for one end of the one-way passage in a cell.
    int indexOfEnd(QPoint cell, QPoint facing) const
    {
        const auto first = std::ranges::find(m_cells, m_floor.gateAt(cell)->cell());
        return 2 * int(first - m_cells.begin()) + int(facing == m_floor.arrowAt(cell));
    }

    Generation& m_generation;
    const LockedFloor& m_floor;
    const std::vector<QPoint>& m_cells;
    int m_part;
    LockedAreas::Annex m_annex;
    /// A cell of each section that needs a corridor of its own.
    std::vector<QPoint> m_anchors;
};

} // namespace

LockedAreas::Annex surveyAnnex(Generation& generation, const LockedFloor& floor,
                               const std::vector<QPoint>& cells, const PlacedRoom& placed)
{
    return AnnexSurvey(generation, floor, cells).run(placed);
}

} // namespace mapwright::graph
