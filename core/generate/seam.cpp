#include "core/generate/seam.h"

#include "core/base/tr.h"
#include "core/generate/toolkit/digger.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/grid/flood.h"
#include "core/grid/regions.h"
#include "core/grid/shapes.h"
#include "core/model/shown_objects.h"

namespace mapwright {

namespace {

/// Isolated floor with fewer cells than this is filled in instead of connected.
constexpr int minJoinedPatchSize = 6;

/// Returns a mask that is 1 in the area and on the cells that share a side with it.
Raster<quint8> areaWithBorder(const QRegion& area, const QRect& box)
{
    Raster<quint8> mask(box);
    for (const QRect& rect : area) {
        for (const QRect& grown : {rect.adjusted(-1, 0, 1, 0), rect.adjusted(0, -1, 0, 1)})
            forEachCell(grown & box, [&](QPoint cell) { mask[cell] = 1; });
    }
    return mask;
}

/// Returns the most common blocking ground that the default bridge does not span, or 0.
TerrainId mostCommonWall(const Legend& legend, const Raster<Cell>& cells)
{
    std::array<qint64, 256> counts{};
    for (const Cell cell : cells.values())
        ++counts[cell.ground];
    const Terrain* bridge = legend.terrain(Digger::defaultBridge(legend));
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
        : m_generation(generation), m_reach(areaWithBorder(area, before.bounds())),
          m_digger(generation,
                   {.bridge = Digger::defaultBridge(generation.legend()),
                    .wall = mostCommonWall(generation.legend(), before),
                    .width = passageWidth(generation),
                    .wander = Share(50)},
                   before.bounds()),
          m_old(patchesOf(before)), m_new(patchesOf(generation.cells())),
          m_groups(m_new.count(), -1)
    {
    }

    void fix()
    {
        if (groupDisconnectedPaths())
            groupStrayFloor();
        Raster<TunnelCost> tunnelCosts = m_digger.tunnelCosts();
        Raster<int> groups(m_reach.bounds(), -1);
        forEachCell(m_reach.bounds(), [&](QPoint cell) {
            if (m_reach[cell] == 0)
                tunnelCosts[cell] = {};
            else if (m_new.at(cell) >= 0)
                groups[cell] = m_groups[m_new.at(cell)];
        });
        const Network network = cheapestLinks(tunnelCosts, std::move(groups), m_groupCount, {},
                                              [this](double done) { m_generation.progress(done); });
        for (const Link& tunnel : network.links)
            m_digger.dig(tunnel.cells);
        forEachCell(m_reach.bounds(), [&](QPoint cell) {
            if (m_digger.isWalkable(cell))
                m_digger.line(cell);
        });
        m_generation.addFrame(Tr::tr("%n tunnel(s) keep the paths through the selection open",
                                     nullptr, int(network.links.size())));
    }

private:
    Regions patchesOf(const Raster<Cell>& cells) const
    {
        const auto walkable = m_generation.legend().walkableTable();
        Raster<quint8> mask = m_reach;
        forEachCell(mask.bounds(),
                    [&](QPoint cell) { mask[cell] &= quint8(walkable[cells[cell].top()]); });
        return Regions(mask);
    }

    void group(int patch)
    {
        if (m_groups[patch] < 0)
            m_groups[patch] = m_groupCount++;
    }

    /// Assigns groups to the patches whose fixed cells were connected before and no longer are.
    /// Returns true if all of the old floor was connected to a fixed cell.
    bool groupDisconnectedPaths()
    {
        std::vector<int> successors(m_old.count(), -1);
        m_isAnchored.resize(m_new.count());
        forEachCell(m_reach.bounds(), [&](QPoint cell) {
            const int patch = m_new.at(cell);
            if (patch < 0 || m_digger.isFree(cell) || m_old.at(cell) < 0)
                return;
            m_isAnchored[patch] = true;
            int& successor = successors[m_old.at(cell)];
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
        std::vector<bool> hasObject(m_new.count());
        for (const MapObject& object : m_generation.objects()) {
            if (const int patch = m_new.at(object.cell()); patch >= 0)
                hasObject[patch] = true;
        }
        bool hasStrays = false;
        for (int patch = 0; patch < m_new.count(); ++patch) {
            const Regions::Region& region = m_new.all()[patch];
            if (m_isAnchored[patch] ||
                (!hasObject[patch] && region.cellCount < minJoinedPatchSize &&
                 m_digger.fillPocket(region.first)))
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
    Regions m_old;
    Regions m_new;
    /// For each new patch: the index of its group, or -1 if it does not need to be connected.
    std::vector<int> m_groups;
    int m_groupCount = 0;
    /// For each new patch: whether it has a fixed cell.
    std::vector<bool> m_isAnchored;
};

/// The cells of the entities that must not be bypassed.
struct Gates {
    QList<QPoint> doors;
    QList<QPoint> oneWays;
};

/// Marks the patches that share a side with one of `cells`.
std::vector<bool> patchesBeside(const Regions& patches, const QList<QPoint>& cells)
{
    std::vector<bool> isBeside(patches.count());
    for (const QPoint cell : cells) {
        for (const QPoint step : sideSteps) {
            if (const int patch = patches.at(cell + step); patch >= 0)
                isBeside[patch] = true;
        }
    }
    return isBeside;
}

/// Returns the zone number of each cell of `box`, or -1 for a cell in no zone. A zone is a walkable
/// area next to a gate. The two sides of a one-way passage are usually connected by a long detour,
/// so they count as two zones unless they are connected within the box.
Raster<int> zonesWithin(const QRect& box, const Legend& legend, const Level& level,
                        const Gates& gates)
{
    const auto walkable = legend.walkableTable();
    const Raster<Cell> cells = level.terrain(level.bounds());
    Raster<quint8> open(level.bounds());
    forEachCell(open.bounds(),
                [&](QPoint cell) { open[cell] = quint8(walkable[cells[cell].top()]); });
    for (const QPoint cell : gates.doors + gates.oneWays)
        open[cell] = 0;
    Raster<quint8> openInBox(box);
    forEachCell(box, [&](QPoint cell) { openInBox[cell] = open[cell]; });

    const Regions patches(open);
    const Regions local(openInBox);
    const std::vector<bool> isZone = patchesBeside(patches, gates.doors + gates.oneWays);
    const std::vector<bool> isLocalZone = patchesBeside(local, gates.oneWays);
    Raster<int> zones(box, -1);
    forEachCell(box, [&](QPoint cell) {
        if (open[cell] != 0 && isLocalZone[local.at(cell)])
            zones[cell] = patches.count() + local.at(cell);
        else if (open[cell] != 0 && isZone[patches.at(cell)])
            zones[cell] = patches.at(cell);
    });
    return zones;
}

/// Assigns each cell of `area` to the nearest zone that it can reach through the area, if any.
Raster<int> nearestZones(Raster<int> zones, const Raster<quint8>& area)
{
    std::vector<QPoint> front;
    forEachCell(zones.bounds(), [&](QPoint cell) {
        if (zones[cell] >= 0)
            front.push_back(cell);
    });
    spread(zones.bounds(), std::move(front), [&](QPoint from, QPoint to) {
        if (area[to] == 0 || zones[to] >= 0)
            return false;
        zones[to] = zones[from];
        return true;
    });
    return zones;
}

/// Returns `area` without a continuous line of blocking cells between any two zones, so that
/// nothing built in the rest can bypass a door. `zones` covers the area's bounding box and a border
/// of one cell.
QRegion withoutZoneBorders(const QRegion& area, const Raster<int>& zones)
{
    Raster<quint8> free(zones.bounds());
    for (const QRect& rect : area)
        forEachCell(rect, [&](QPoint cell) { free[cell] = 1; });
    const Raster<int> owners = nearestZones(zones, free);
    forEachCell(free.bounds(), [&](QPoint cell) {
        if (owners[cell] < 0 || zones[cell] >= 0)
            return;
        forEachCell(QRect(cell - QPoint(1, 1), QSize(3, 3)), [&](QPoint near) {
            if (const int other = owners.valueOr(near, -1); other >= 0 && other != owners[cell])
                free[cell] = 0;
        });
    });
    // Remove the regions that the borders separate from their zone: they would be unreachable.
    const Regions regions(free);
    std::vector<bool> isReached(regions.count());
    forEachCell(free.bounds(), [&](QPoint cell) {
        const auto isInZone = [&](QPoint step) { return zones.valueOr(cell + step, -1) >= 0; };
        if (free[cell] != 0 && (owners[cell] < 0 || std::ranges::any_of(sideSteps, isInZone)))
            isReached[regions.at(cell)] = true;
    });
    forEachCell(free.bounds(), [&](QPoint cell) {
        if (free[cell] != 0 && !isReached[regions.at(cell)])
            free[cell] = 0;
    });
    return shapes::fromMask(free);
}

} // namespace

QRegion rerolledCells(const Legend& legend, const Level& level, const QRegion& selection)
{
    QRegion cells = selection & level.bounds();
    const QRect near = cells.boundingRect().adjusted(-1, -1, 1, 1);
    const QSet<QString> props = legend.propKeys();
    Gates gates;
    for (const MapObject* entity : entitiesOf(legend, level)) {
        using enum EntityType::Role;
        const EntityType::Role role = legend.roleOf(entity->type);
        const QRect box = entity->bounds().toAlignedRect() & level.bounds();
        const int frame = role == LockedDoor || role == OneWay ? 1 : 0;
        // A prop that is only partly selected stays, with the ground under it.
        if (near.intersects(box) &&
            (role != None || entity->id != 0 ||
             (props.contains(entity->type) && !(QRegion(box) - selection).isEmpty())))
            cells -= box.adjusted(-frame, -frame, frame, frame);
        if (frame > 0)
            forEachCell(box, [&](QPoint cell) {
                (role == OneWay ? gates.oneWays : gates.doors).append(cell);
            });
    }
    if ((gates.doors.isEmpty() && gates.oneWays.isEmpty()) || cells.isEmpty())
        return cells;
    return withoutZoneBorders(cells, zonesWithin(near & level.bounds(), legend, level, gates));
}

void repairSeam(Generation& generation, const QRegion& area, const Raster<Cell>& before)
{
    Seam(generation, area, before).fix();
}

void clearIsolatedWalls(const Legend& legend, const Level& shown, const QRegion& kept,
                        const QRegion& rerolled, Grid<Cell>& base)
{
    if (kept.isEmpty())
        return;
    const Raster<Cell> cells =
        shown.terrain(kept.boundingRect().adjusted(-1, -1, 1, 1) & shown.bounds());
    const auto walkable = legend.walkableTable();
    forEachCell(kept, [&](QPoint cell) {
        bool touchesEmpty = false;
        bool touchesFloor = false;
        forEachCell(QRect(cell, cell).adjusted(-1, -1, 1, 1) & cells.bounds(), [&](QPoint at) {
            touchesEmpty = touchesEmpty || (cells[at].isEmpty() && rerolled.contains(at));
            touchesFloor = touchesFloor || walkable[cells[at].top()];
        });
        if (touchesEmpty && !touchesFloor && shown.locks.at(cell) == 0)
            base.set(cell, {});
    });
}

} // namespace mapwright
