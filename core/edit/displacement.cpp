#include "core/edit/displacement.h"

#include "core/base/lookup.h"
#include "core/edit/hand_work.h"
#include "core/edit/object_edits.h"
#include "core/grid/shapes.h"
#include "core/model/open_terrains.h"

#include <QQueue>
#include <QScopedValueRollback>

namespace mapwright {

namespace {

/// Finds free cells for displaced entities. Each cell is used only once.
class FreeCells {
public:
    FreeCells(const Legend& legend, const Movement& movement, const HandWork& handWork,
              const MapContent& base, const QRegion& forbidden = {})
        : m_handWork(handWork), m_cells(base.cells), m_forbidden(forbidden),
          m_isOpen(openTerrains(legend, movement)),
          m_headroom(movement.isSideView() ? movement.side.characterHeight : 0)
    {
        for (const Terrain& terrain : legend.terrains)
            m_kinds[terrain.id] = terrain.sideKind();
        using enum EntityType::Role;
        for (const MapObject& object : base.objects + handWork.objects) {
            if (!object.isEntity())
                continue;
            const EntityType::Role role = legend.roleOf(object.type);
            forEachCell(object.bounds().toAlignedRect() & m_cells.bounds(), [&](QPoint at) {
                m_taken.insert(at);
                if (role == LockedDoor || role == OneWay)
                    m_gates.insert(at);
            });
        }
    }

    /// Reserves and returns the nearest free cell within `steps` steps, or nullopt. The search
    /// follows the paths of the generated level and does not pass locked doors or one-way passages.
    std::optional<QPoint> takeByWalking(QPoint from, int steps)
    {
        return take(from, steps, [this](QPoint at) {
            const bool isCovered = m_handWork.locks.at(at) != 0;
            return (isCovered || m_isOpen[m_cells.at(at).top()]) && !m_gates.contains(at);
        });
    }

    /// Works like takeByWalking() with no limit, and searches through walls if that fails.
    std::optional<QPoint> takeAnywhere(QPoint from)
    {
        constexpr int unlimited = std::numeric_limits<int>::max();
        const auto anywhere = [](QPoint) { return true; };
        std::optional<QPoint> found = takeByWalking(from, unlimited);
        found = found ? found : take(from, unlimited, anywhere);
        if (found || m_headroom == 0)
            return found;
        const QScopedValueRollback inTheAir(m_headroom, 0);
        return take(from, unlimited, anywhere);
    }

private:
    std::optional<QPoint> take(QPoint from, int steps, const std::function<bool(QPoint)>& passes)
    {
        QHash<QPoint, int> distances{{from, 0}};
        QQueue<QPoint> waiting;
        for (waiting.enqueue(from); !waiting.isEmpty();) {
            const QPoint at = waiting.dequeue();
            if (isFree(at)) {
                m_taken.insert(at);
                return at;
            }
            const int distance = distances.value(at);
            for (const QPoint step : sideSteps) {
                const QPoint next = at + step;
                if (distance < steps && m_cells.bounds().contains(next) &&
                    !distances.contains(next) && passes(next)) {
                    distances.insert(next, distance + 1);
                    waiting.enqueue(next);
                }
            }
        }
        return std::nullopt;
    }

    SideKind kindAt(QPoint at) const
    {
        const Cell paint = m_handWork.paint.at(at);
        return m_kinds[(paint == Cell::untouched() ? m_cells.at(at) : paint).top()];
    }

    bool isGround(QPoint at) const
    {
        for (int rows = 0; rows < m_headroom; ++rows) {
            if (const SideKind kind = kindAt(at - QPoint(0, rows));
                kind == SideKind::Solid || kind == SideKind::Deadly)
                return false;
        }
        const SideKind under = kindAt(at + QPoint(0, 1));
        // Swimming may need an item, so dry ground is looked for.
        return kindAt(at) != SideKind::Water &&
               (under == SideKind::Solid || under == SideKind::Platform);
    }

    bool isFree(QPoint at) const
    {
        return (m_headroom == 0 || isGround(at)) && m_isOpen[m_cells.at(at).top()] &&
               m_handWork.locks.at(at) == 0 && m_handWork.paint.at(at) == Cell::untouched() &&
               !m_taken.contains(at) && !shapes::covers(m_forbidden, at);
    }

    const HandWork& m_handWork;
    Grid<Cell> m_cells;
    QRegion m_forbidden;
    std::array<bool, 256> m_isOpen;
    std::array<SideKind, 256> m_kinds{};
    /// The character's height in side view, where a free cell must be on the ground. Otherwise 0.
    int m_headroom;
    QSet<QPoint> m_taken;
    QSet<QPoint> m_gates;
};

QSet<QString> originsOf(const QList<MapObject>& objects)
{
    QSet<QString> origins;
    for (const MapObject& object : objects)
        origins.insert(object.origin);
    return origins;
}

bool mustMove(const Legend& legend, const MapObject& object)
{
    const EntityType* type = object.isEntity() ? legend.entityType(object.type) : nullptr;
    return type && (type->isEssential() || type->role == EntityType::Role::Teleporter);
}

void applyLockedObjects(const Legend& legend, const HandWork& handWork, QList<MapObject>& objects)
{
    QList<MapObject> held = handWork.locked.objects;
    held.removeIf([&](const MapObject& object) { return !handWork.holds(object); });
    QSet<QString> heldTypes;
    QHash<QString, const MapObject*> missing;
    for (const MapObject& object : std::as_const(held)) {
        heldTypes.insert(object.type);
        missing.insert(object.origin, &object);
    }

    QList<MapObject> result;
    for (const MapObject& object : std::as_const(objects)) {
        const bool isReplaced = heldTypes.contains(object.type);
        if (const MapObject* locked = missing.take(object.origin))
            result.append(*locked);
        else if (handWork.holds(object)
                     ? mustMove(legend, object) && !isReplaced && !handWork.isEntityLayerLocked
                     : !(isReplaced && legend.isUnique(object.type)))
            result.append(object);
    }
    std::ranges::copy_if(std::as_const(held), std::back_inserter(result),
                         [&](const MapObject& object) { return missing.contains(object.origin); });
    objects = result;
}

} // namespace

bool applyLocks(const Legend& legend, const HandWork& handWork, MapContent& base)
{
    const Grid<Cell> before = base.cells;
    const QRect locked = handWork.locks.usedBounds();
    if (handWork.isTerrainLayerLocked)
        base.cells = handWork.locked.cells;
    forEachCell(locked, [&](QPoint at) {
        if (handWork.locks.at(at) != 0)
            base.cells.set(at, handWork.locked.cells.at(at));
    });
    if (!locked.isEmpty() || handWork.isEntityLayerLocked)
        applyLockedObjects(legend, handWork, base.objects);
    return base.cells != before;
}

void removeTwins(const HandWork& handWork, MapContent& base)
{
    QList<MapObject> kept = handWork.locked.objects;
    kept.removeIf([&](const MapObject& object) { return !handWork.holds(object); });
    kept += handWork.objects;
    const QSet<QString> origins = originsOf(kept);
    for (const MapObject& own : std::as_const(kept)) {
        if (!own.isEntity() || own.name.isEmpty())
            continue;
        const auto isTwin = [&](const MapObject& object) {
            return object.name == own.name && object.type == own.type &&
                   !origins.contains(object.origin);
        };
        const bool replacesOne =
            findBy(std::as_const(base.objects), &MapObject::origin, own.origin) && own.id != 0;
        if (!replacesOne && std::ranges::count_if(std::as_const(base.objects), isTwin) == 1)
            base.objects.removeIf(isTwin);
    }
}

void moveDisplacedEntities(const Legend& legend, const Movement& movement, const HandWork& handWork,
                           MapContent& base)
{
    constexpr int nearSteps = 3;
    const auto isOpen = openTerrains(legend, movement);
    const QSet<QString> locked = originsOf(handWork.locked.objects);
    const QSet<QString> edited = originsOf(handWork.objects);
    const QSet<QString> props = legend.propKeys();
    const auto isDisplaced = [&](const MapObject& object) {
        // ShownObjects hides a prop under paint, so it returns if the paint is removed.
        if (!object.isEntity() || edited.contains(object.origin) || props.contains(object.type))
            return false;
        const Cell paint = handWork.paint.at(object.cell());
        return handWork.holds(object) ? !locked.contains(object.origin)
                                      : paint != Cell::untouched() && !isOpen[paint.top()];
    };
    if (std::ranges::none_of(std::as_const(base.objects), isDisplaced))
        return;

    FreeCells freeCells(legend, movement, handWork, base);
    for (MapObject& object : std::exchange(base.objects, {})) {
        std::optional<QPoint> cell = object.cell();
        if (isDisplaced(object) && mustMove(legend, object))
            cell = freeCells.takeAnywhere(*cell);
        else if (isDisplaced(object) && legend.roleOf(object.type) == EntityType::Role::None)
            cell = freeCells.takeByWalking(*cell, nearSteps);
        else if (isDisplaced(object))
            continue;
        if (cell) {
            object.position += *cell - object.cell();
            base.objects.append(std::move(object));
        }
    }
}

void clearForPlacement(const Legend& legend, Level& level, const QRegion& cells,
                       const QSet<QString>& replacedTypes)
{
    QSet<QString> moving;
    for (const EntityType& type : legend.entityTypes) {
        if (type.isEssential() && !replacedTypes.contains(type.key) &&
            !level.recipe.steps.isEmpty())
            moving.insert(type.key);
    }
    clearEntities(legend, level, cells, moving);
    if (!level.layer(level.baseLayers.entities) ||
        level.placedLayer(level.baseLayers.entities).locked)
        return;

    const HandWork handWork = handWorkOf(legend, level);
    const MapContent before = baseOf(level);
    FreeCells freeCells(legend, level.rules.movement, handWork, before, cells);
    const auto moveAside = [&](MapObject& object) {
        if (moving.contains(object.type) && shapes::covers(cells, object.cell()))
            object.position +=
                freeCells.takeAnywhere(object.cell()).value_or(object.cell()) - object.cell();
    };
    MapContent after = before;
    std::ranges::for_each(after.objects, moveAside);
    transferEdits(level, after.objects, moving);
    setBase(level, after);
    std::ranges::for_each(level.baseEntities().paint, moveAside);

    const Patch patch = Patch::between(before, after);
    RunRecord* run = findBy(level.generation.history.runs, &RunRecord::seed, level.recipe.seed);
    if (run && !run->stages.isEmpty() && !patch.isEmpty())
        run->stages.last().adjustments.append(patch);
}

} // namespace mapwright
