#include "core/generate/seam.h"

#include "core/generate/digger.h"
#include "core/generate/patches.h"
#include "core/model/shown_objects.h"
#include "core/tr.h"

namespace mapwright {

namespace {

/// Stray floor of fewer cells is filled in, and not joined up.
constexpr int smallestJoinedPatch = 6;

/// 1 in the area and on the cells that share a side with it.
Raster<quint8> areaWithRim(const QRegion& area, const QRect& box)
{
    Raster<quint8> mask(box);
    for (const QRect& rect : area) {
        for (const QRect& grown : {rect.adjusted(-1, 0, 1, 0), rect.adjusted(0, -1, 0, 1)})
            forEachCell(grown & box, [&](QPoint cell) { mask[cell] = 1; });
    }
    return mask;
}

/// The commonest ground that blocks and that no bridge spans; 0 if there is none.
TerrainId commonestWall(const Legend& legend, const Raster<Cell>& cells)
{
    std::array<qint64, 256> counts{};
    for (const Cell cell : cells.values())
        ++counts[cell.ground];
    const Terrain* bridge = legend.terrain(Digger::usualBridge(legend));
    TerrainId wall = 0;
    counts[wall] = 0;
    for (const Terrain& terrain : legend.terrains) {
        if (!terrain.walkable && (!bridge || bridge->ground != terrain.id) &&
            counts[terrain.id] > counts[wall])
            wall = terrain.id;
    }
    return wall;
}

class Seam {
public:
    Seam(Generation& generation, const QRegion& area, const Raster<Cell>& before)
        : m_generation(generation), m_reach(areaWithRim(area, before.bounds())),
          m_digger(generation,
                   {.bridge = Digger::usualBridge(generation.legend()),
                    .wall = commonestWall(generation.legend(), before),
                    .wander = Share(50)},
                   before.bounds()),
          m_old(patchesOf(before)), m_new(patchesOf(generation.cells())),
          m_groups(m_new.count(), -1)
    {
    }

    void mend()
    {
        if (groupPartedWays())
            groupStrayFloor();
        Raster<Going> going = m_digger.going();
        Raster<int> groups(m_reach.bounds(), -1);
        forEachCell(m_reach.bounds(), [&](QPoint cell) {
            if (m_reach[cell] == 0)
                going[cell] = {};
            else if (m_new.numbers[cell] >= 0)
                groups[cell] = m_groups[m_new.numbers[cell]];
        });
        const TunnelPlan plan = planTunnels(going, std::move(groups), m_groupCount, Share(0),
                                            [this](double done) { m_generation.progress(done); });
        for (const std::vector<QPoint>& tunnel : plan.tunnels)
            m_digger.dig(tunnel);
        forEachCell(m_reach.bounds(), [&](QPoint cell) {
            if (m_digger.isWalkable(cell))
                m_digger.line(cell);
        });
        m_generation.addFrame(Tr::tr("The ways through the selection are kept open. Tunnels: %1")
                                  .arg(plan.tunnels.size()));
    }

private:
    Patches patchesOf(const Raster<Cell>& cells) const
    {
        const auto walkable = m_generation.legend().walkableTable();
        Raster<quint8> mask = m_reach;
        forEachCell(mask.bounds(),
                    [&](QPoint cell) { mask[cell] &= quint8(walkable[cells[cell].top()]); });
        return Patches(mask);
    }

    void group(int patch)
    {
        if (m_groups[patch] < 0)
            m_groups[patch] = m_groupCount++;
    }

    /// Groups the patches that hold fixed cells which were joined and no longer are. Returns
    /// whether all the floor that there was led to a fixed cell.
    bool groupPartedWays()
    {
        std::vector<int> successors(m_old.count(), -1);
        m_isAnchored.resize(m_new.count());
        forEachCell(m_reach.bounds(), [&](QPoint cell) {
            const int patch = m_new.numbers[cell];
            if (patch < 0 || m_digger.isFree(cell) || m_old.numbers[cell] < 0)
                return;
            m_isAnchored[patch] = true;
            int& successor = successors[m_old.numbers[cell]];
            if (successor >= 0 && successor != patch) {
                group(successor);
                group(patch);
            }
            successor = patch;
        });
        return std::ranges::count(successors, -1) == 0;
    }

    void groupStrayFloor()
    {
        std::vector<bool> isSettled(m_new.count());
        for (const MapObject& object : m_generation.objects()) {
            if (const int patch = m_new.numbers.valueOr(object.cell(), -1); patch >= 0)
                isSettled[patch] = true;
        }
        bool hasStrays = false;
        for (int patch = 0; patch < m_new.count(); ++patch) {
            const auto& [first, cellCount] = m_new.all[patch];
            if (m_isAnchored[patch] || (!isSettled[patch] && cellCount < smallestJoinedPatch &&
                                        m_digger.fillPocket(first)))
                continue;
            group(patch);
            hasStrays = true;
        }
        for (int patch = 0; hasStrays && patch < m_new.count(); ++patch) {
            if (m_isAnchored[patch])
                group(patch);
        }
    }

    Generation& m_generation;
    Raster<quint8> m_reach;
    Digger m_digger;
    Patches m_old;
    Patches m_new;
    /// For each new patch: its group among those to be joined, or -1.
    std::vector<int> m_groups;
    int m_groupCount = 0;
    /// For each new patch: whether it has a fixed cell.
    std::vector<bool> m_isAnchored;
};

} // namespace

QRegion rerolledCells(const Legend& legend, const Level& level, const QRegion& selection)
{
    QRegion cells = selection & level.bounds();
    const QRect near = cells.boundingRect().adjusted(-1, -1, 1, 1);
    for (const MapObject* entity : entitiesOf(legend, level)) {
        const EntityType::Role role = legend.roleOf(entity->type);
        const int frame = role == EntityType::Role::LockedDoor ? 1 : 0;
        if ((role != EntityType::Role::None || entity->id != 0) && near.contains(entity->cell()))
            cells -= QRect(entity->cell(), QSize(1, 1)).adjusted(-frame, -frame, frame, frame);
    }
    return cells;
}

void mendSeam(Generation& generation, const QRegion& area, const Raster<Cell>& before)
{
    Seam(generation, area, before).mend();
}

} // namespace mapwright
