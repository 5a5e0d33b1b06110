#include "core/analysis/check.h"

#include "core/analysis/walk.h"
#include "core/generate/terrain_support.h"
#include "core/model/shown_objects.h"
#include "core/tr.h"

#include <numeric>

namespace mapwright {

namespace {

using Role = EntityType::Role;

class Checker {
public:
    Checker(const Legend& legend, const Level& level)
        : m_legend(legend), m_level(level), m_entities(entitiesOf(legend, level))
    {
    }

    Report run()
    {
        const Raster<quint8> walkable = walkableCells(m_legend, m_level);
        m_report.regions = Regions(walkable);
        const QList<const MapObject*> starts = withRole(Role::Start);
        if (!starts.isEmpty() && walkable.valueOr(starts.first()->cell(), 0) != 0) {
            const QPoint start = starts.first()->cell();
            m_walk.emplace(walkable, m_legend, m_entities, start);
            m_report.mainRegion = m_report.regions.at(start);
            m_report.route = m_walk->route();
        }
        const std::vector<int> bySize = regionsBySize();
        if (m_report.mainRegion < 0 && !bySize.empty())
            m_report.mainRegion = bySize.front();

        checkEntities();
        checkRegions(bySize);
        checkEndpoints(starts);
        for (const Notice& notice : m_level.notices)
            warn("generator", notice.message, notice.cell);
        return std::move(m_report);
    }

private:
    QList<const MapObject*> withRole(Role role) const
    {
        QList<const MapObject*> found = m_entities;
        found.removeIf(
            [&](const MapObject* entity) { return m_legend.roleOf(entity->type) != role; });
        return found;
    }

    std::vector<int> regionsBySize() const
    {
        std::vector<int> numbers(m_report.regions.count());
        std::iota(numbers.begin(), numbers.end(), 0);
        std::ranges::stable_sort(numbers, std::greater(), [this](int number) {
            return m_report.regions.all()[number].cellCount;
        });
        return numbers;
    }

    void checkEntities()
    {
        for (const MapObject* entity : m_entities) {
            const EntityType* type = m_legend.entityType(entity->type);
            const QString name = type ? displayName(type->name) : entity->type;
            const QString unreachable =
                type && type->role == Role::Exit ? "unreachable_exit" : "unreachable_entity";
            const QPoint cell = entity->cell();
            const int region = m_report.regions.at(cell);
            if (region < 0)
                fail("entity_in_wall", Tr::tr("%1 stands where nobody can walk.").arg(name), cell);
            else if (m_walk && region != m_report.mainRegion)
                fail(unreachable, Tr::tr("%1 cannot be reached from the start.").arg(name), cell);
            else if (m_walk && m_walk->isLockedOut(cell))
                fail(unreachable, Tr::tr("%1 needs a key that cannot be reached.").arg(name), cell);
        }
    }

    void checkRegions(const std::vector<int>& bySize)
    {
        for (const int number : bySize) {
            const Regions::Region& region = m_report.regions.all()[number];
            m_report.walkableCells += region.cellCount;
            if (number != m_report.mainRegion)
                fail("cut_off_region", cutOffMessage(region.cellCount), region.anchor);
        }
    }

    QString cutOffMessage(qint64 cells) const
    {
        if (cells == 1) {
            return m_walk ? Tr::tr("A single cell is cut off from the start.")
                          : Tr::tr("A single cell is cut off from the largest area.");
        }
        return (m_walk ? Tr::tr("An area of %1 cells is cut off from the start.")
                       : Tr::tr("An area of %1 cells is cut off from the largest one."))
            .arg(cells);
    }

    void checkEndpoints(const QList<const MapObject*>& starts)
    {
        if (starts.isEmpty())
            warn("no_start", Tr::tr("The level has no start."));
        for (const MapObject* extra : starts.mid(1))
            warn("extra_start", Tr::tr("This is a second start; only the first one is checked."),
                 extra->cell());
        if (withRole(Role::Exit).isEmpty())
            warn("no_exit", Tr::tr("The level has no exit."));
    }

    void fail(const QString& kind, const QString& message, QPoint cell)
    {
        m_report.problems.append({kind, Problem::Severity::Error, message, cell});
    }

    void warn(const QString& kind, const QString& message, std::optional<QPoint> cell = {})
    {
        m_report.problems.append({kind, Problem::Severity::Warning, message, cell});
    }

    const Legend& m_legend;
    const Level& m_level;
    const QList<const MapObject*> m_entities;
    std::optional<Walk> m_walk;
    Report m_report;
};

/// Opens the cells of a band that only tiles cover, and closes those whose tiles block.
void applyBlocking(const Level& level, const Raster<Cell>& cells, Raster<quint8>& walkable)
{
    QSet<quint32> blockingTiles;
    for (const TileRef tile : level.blocking.tiles)
        blockingTiles.insert(tile.withFlips(0).bits());
    QSet<int> blockingLayers(level.blocking.layers.begin(), level.blocking.layers.end());

    Raster<quint8> isBlocked(cells.bounds());
    Raster<quint8> hasGround(cells.bounds());
    bool hasGroundLayer = false;
    forEachLayer(level.layers, [&](const Layer& layer) {
        const bool allBlock = blockingLayers.contains(layer.id);
        for (const Layer& member : layer.children) {
            if (allBlock)
                blockingLayers.insert(member.id);
        }
        const auto* content = layer.as<TileLayer>();
        if (!content)
            return;
        hasGroundLayer = hasGroundLayer || !allBlock;
        const Raster<TileRef> tiles = content->tiles.read(cells.bounds());
        forEachCell(cells.bounds(), [&](QPoint at) {
            if (tiles[at].isNull())
                return;
            const bool blocks = allBlock || blockingTiles.contains(tiles[at].withFlips(0).bits());
            (blocks ? isBlocked : hasGround)[at] = 1;
        });
    });
    forEachCell(cells.bounds(), [&](QPoint at) {
        const bool isOpen =
            cells[at].isEmpty() ? hasGround[at] != 0 || !hasGroundLayer : walkable[at] != 0;
        walkable[at] = isOpen && isBlocked[at] == 0;
    });
}

} // namespace

qsizetype Report::errorCount() const
{
    return std::ranges::count(problems, Problem::Severity::Error, &Problem::severity);
}

std::optional<Problem> obstacleToChecks(const Level& level)
{
    if (!supportsTerrain(level))
        return Problem{"unsupported_orientation", Problem::Severity::Error, noTerrainReason(level)};
    bool hasTerrain = false;
    forEachLayer(level.layers,
                 [&](const Layer& layer) { hasTerrain |= layer.kind() == Layer::Kind::Terrain; });
    if (hasTerrain || !level.blocking.isEmpty())
        return std::nullopt;
    return Problem{"needs_blocking", Problem::Severity::Error,
                   Tr::tr("The level has no terrain, so it cannot be checked until you say which "
                          "of its layers or tiles block.")};
}

Report checkLevel(const Legend& legend, const Level& level)
{
    if (const std::optional<Problem> obstacle = obstacleToChecks(level))
        return {.problems = {*obstacle}};
    return Checker(legend, level).run();
}

Raster<quint8> walkableCells(const Legend& legend, const Level& level)
{
    const auto isWalkable = legend.walkableTable();
    Raster<quint8> walkable(level.size);
    // In bands, so that the terrain of a huge level is never unpacked all at once.
    constexpr int band = Grid<Cell>::chunkSide;
    for (int top = 0; top < level.size.height(); top += band) {
        const Raster<Cell> cells =
            level.terrain(QRect(0, top, level.size.width(), band) & level.bounds());
        std::ranges::transform(cells.values(), &walkable[{0, top}],
                               [&](Cell cell) { return isWalkable[cell.top()]; });
        if (!level.blocking.isEmpty())
            applyBlocking(level, cells, walkable);
    }
    return walkable;
}

} // namespace mapwright
