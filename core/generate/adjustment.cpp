#include "core/generate/adjustment.h"

#include "core/base/tr.h"
#include "core/edit/displacement.h"
#include "core/edit/hand_work.h"
#include "core/generate/stand_ins.h"
#include "core/generate/toolkit/surroundings.h"
#include "core/model/shown_objects.h"
#include "core/movement/nav_grid.h"
#include "core/movement/placement.h"
#include "core/repair/door_guard.h"
#include "core/repair/fix_evaluation.h"
#include "core/repair/repair.h"

namespace mapwright {

namespace {

using Passage = Promises::Passage;

/// Marks the problems of `report` as intended, so that a repair ignores them.
void markProblemsIntended(Level& level, const Report& report, bool includesCutOffAreas)
{
    for (const Problem& problem : report.problems) {
        if (includesCutOffAreas || problem.kind != ProblemKind::CutOffRegion)
            level.rules.intended.append({problem.kind, problem.cell, level.recipe.seed});
    }
}

/// Copies the base of a repaired level to `base`. Added objects get origins for the level's seed.
void takeRepairedBase(const Level& repaired, MapContent& base)
{
    Patch patch = Patch::between(base, baseOf(repaired));
    const QList<MapObject> added = std::exchange(patch.added, {});
    patch.applyTo(base);
    for (const MapObject& object : added)
        base.objects.emplace_back(object).origin.clear();
    assignOrigins(base.objects, repaired.recipe.seed);
}

void lockAllBut(const QRegion& area, Level& level)
{
    for (const QRect& outside : QRegion(level.bounds()) - area)
        level.locks.write(Raster<quint8>(outside, 1));
}

/// Removes the generated props under blocking tiles, and under the terrain of higher layers.
/// ShownObjects hides only those under the paint of the base's own layer.
void removeCoveredProps(const Legend& legend, const Level& level, const HandWork& now,
                        MapContent& base)
{
    const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
    if (!terrain || now.paint == terrain->paint)
        return;
    const QSet<QString> props = legend.propKeys();
    base.objects.removeIf([&](const MapObject& object) {
        bool isCovered = false;
        forEachCell(props.contains(object.type) ? object.cells() : QRect(),
                    [&](QPoint at) { isCovered |= now.paint.at(at) != terrain->paint.at(at); });
        return isCovered && object.isEntity() && !now.holds(object) &&
               !findBy(now.objects, &MapObject::origin, object.origin);
    });
}

/// Returns true if both levels have the same terrain and the same entity types at the same places.
bool haveSameGameplay(const Legend& legend, const Level& a, const Level& b)
{
    const auto placesIn = [&](const Level& level) {
        QSet<std::pair<QString, std::pair<QPoint, QPoint>>> places;
        for (const MapObject* entity : entitiesOf(legend, level)) {
            const QRect box = entity->bounds().toAlignedRect();
            places.insert({entity->type, {box.topLeft(), box.bottomRight()}});
        }
        return places;
    };
    return placesIn(a) == placesIn(b) && a.terrain(a.bounds()) == b.terrain(b.bounds());
}

/// Returns true if the designer has deleted the start, the last exit, or the last key of a door.
bool isEssentialEntityDeleted(const Legend& legend, const Level& level, const MapContent& base,
                              const QList<HandWork>& recorded)
{
    using enum EntityType::Role;
    const auto kindOf = [&](const MapObject& object) {
        const EntityType* type = legend.entityType(object.type);
        const EntityType::Role role = type ? type->role : None;
        const ItemRules rules = role == None ? ItemRules() : type->itemRules(object.properties);
        return std::pair(int(role), rules.gives + rules.needs + rules.usesUp + rules.toggles);
    };
    QSet<std::pair<int, QStringList>> shown;
    for (const MapObject* entity : entitiesOf(legend, level))
        shown.insert(kindOf(*entity));
    QList<MapObject> former = base.objects;
    for (const HandWork& handWork : recorded)
        former += handWork.objects;
    return std::ranges::any_of(std::as_const(former), [&](const MapObject& object) {
        const auto [role, colour] = kindOf(object);
        const bool isNeeded = role == int(Start) || role == int(Exit) ||
                              (role == int(Key) && shown.contains({int(LockedDoor), colour}));
        return isNeeded && !shown.contains({role, colour});
    });
}

/// Returns the level with this base. Edited copies that follow the recipe are left out, so that a
/// repair can move the generated entity; the copy then moves with it.
Level levelToRepair(const Legend& legend, Level level, const Base& base, bool& hasOrphanedCopy)
{
    const QSet<QString> following = followingTypes(legend);
    transferEdits(level, base.objects, following);
    setBase(level, base);
    level.generation.recipePlacesExit = base.promises.exit;
    level.generation.history = {};
    if (auto* entities = level.content<ObjectLayer>(level.baseLayers.entities)) {
        QList<MapObject> kept = entities->paint;
        kept.removeIf([&](const MapObject& copy) {
            const bool follows = followsRecipe(level, copy, following);
            const bool hasSuccessor = follows && entities->base.withOrigin(copy.origin);
            hasOrphanedCopy |= follows && !hasSuccessor;
            return hasSuccessor;
        });
        entities->paint = kept;
    }
    return level;
}

/// Repairs a level so that its locked doors still guard the same areas as before the hand work.
class RepairBehindDoors {
public:
    RepairBehindDoors(const Definitions& definitions, const Level& present, const Level& built,
                      const StopToken& stop)
        : m_definitions(definitions), m_present(present), m_built(built), m_stop(stop)
    {
    }

    /// What is left after one round may be fixable in the next. That must not wait for the next
    /// run, which would then change the level again.
    void run(Base& base)
    {
        constexpr int maxRounds = 4;
        for (int round = 0; round < maxRounds; ++round) {
            const MapContent before = base.content();
            if (repairOnce(base) || base.content() == before)
                return;
        }
    }

private:
    /// Tries to dig without bypassing a door, and then to move a door. If both fail, digs around
    /// the door and adds a notice. Returns true if no further round is needed.
    bool repairOnce(Base& base)
    {
        const MapContent unrepaired = base.content();
        const Report before = reportWith(unrepaired);
        if (before.isOk())
            return true;
        const Level present = levelWith(unrepaired);
        repairWithin(m_definitions, present, present.bounds(), m_stop, base);
        if (!before.navGrid || !before.navGrid->hasLocks())
            return true;

        m_asBuilt =
            findProblems(m_definitions, withStandIns(m_definitions.legend, m_built), m_stop);
        const Report repaired = reportWith(base);
        const bool isBypassed = opensPathAroundDoor(m_asBuilt, repaired);
        // The path around the door may be one that the designer painted.
        if ((repaired.isOk() && !isBypassed) || opensPathAroundDoor(m_asBuilt, before))
            return true;

        m_maximumErrors = repaired.errorCount() - (isBypassed ? 0 : 1);
        MapContent guarded = unrepaired;
        repairWithin(m_definitions, present,
                     QRegion(present.bounds()) - wallsGuardingDoors(m_asBuilt, before), m_stop,
                     guarded);
        const bool isGuarded = isGoodEnough(guarded);
        // While parts of the level are out of reach, a door that guards nothing can seem to help.
        if (!isBypassed)
            m_maximumErrors = 0;
        if (const auto better = isGuarded ? guarded : withDoorMoved(unrepaired))
            static_cast<MapContent&>(base) = *better;
        else if (isBypassed)
            base.notices.append({Tr::tr("Your edits block the way through a locked door, so a way "
                                        "around that door was opened."),
                                 Patch::between(unrepaired, base).area().boundingRect().topLeft()});
        return false;
    }

    Level levelWith(const MapContent& content) const
    {
        Level level = m_present;
        setBase(level, content);
        return level;
    }

    Report reportWith(const MapContent& content) const
    {
        return findProblems(m_definitions, withStandIns(m_definitions.legend, levelWith(content)),
                            m_stop);
    }

    bool isGoodEnough(const MapContent& content) const
    {
        const Report report = reportWith(content);
        return report.errorCount() <= m_maximumErrors && !opensPathAroundDoor(m_asBuilt, report);
    }

    /// Removes one generated door, repairs the level near it, and puts the door into the new
    /// passage. Returns nullopt if this works for no door.
    std::optional<MapContent> withDoorMoved(const MapContent& unrepaired) const
    {
        constexpr int radius = 4;
        for (qsizetype index = 0; index < unrepaired.objects.size(); ++index) {
            MapObject door = unrepaired.objects[index];
            if (m_definitions.legend.roleOf(door.type) != EntityType::Role::LockedDoor ||
                m_present.locks.at(door.cell()) != 0 ||
                m_present.placedLayer(m_present.baseLayers.entities).locked)
                continue;
            MapContent open = unrepaired;
            open.objects.remove(index);
            const QRect around =
                door.bounds().toAlignedRect().adjusted(-radius, -radius, radius, radius);
            repairWithin(m_definitions, levelWith(open), around, m_stop, open);
            const Report report = reportWith(open);
            if (report.errorCount() > m_maximumErrors)
                continue;
            for (const QRect& doorway : doorwaysNear(*report.navGrid, door.cell())) {
                door.position = doorway.topLeft();
                door.size = doorway.size();
                MapContent moved = open;
                moved.objects.insert(std::min(index, moved.objects.size()), door);
                if (m_present.locks.at(door.cell()) == 0 && isGoodEnough(moved))
                    return moved;
            }
        }
        return std::nullopt;
    }

    const Definitions& m_definitions;
    const Level& m_present;
    const Level& m_built;
    const StopToken& m_stop;
    Report m_asBuilt;
    qsizetype m_maximumErrors = 0;
};

} // namespace

int repairWithin(const Definitions& definitions, Level level, const QRegion& area,
                 const StopToken& stop, MapContent& base)
{
    lockAllBut(area, level);
    const Repair repair =
        repairLevel(definitions, withStandIns(definitions.legend, level), {.stop = stop});
    if (!repair.steps.isEmpty())
        takeRepairedBase(repair.level, base);
    return int(repair.steps.size());
}

bool repairNewProblems(const Legend& legend, Level level, const Report& before, const QRegion& area,
                       const StopToken& stop, MapContent& base)
{
    markProblemsIntended(level, before, true);
    // Cut-off areas cannot be matched between runs, so require no errors only if there were none
    // before.
    const auto isNoWorse = [&] {
        const Report after = findProblems(legend, withStandIns(legend, level), stop);
        return after.isOk() || (!before.isOk() && after.reachesExit == before.reachesExit &&
                                after.regions.count() <= before.regions.count());
    };
    if (isNoWorse())
        return true;
    repairWithin(legend, level, area, stop, base);
    setBase(level, base);
    return isNoWorse();
}

Patch adjustToHandWork(const Definitions& definitions, const Level& level, const HandWork& now,
                       const QList<HandWork>& recorded, const StopToken& stop, Base& base)
{
    const Legend& legend = definitions.legend;
    const MapContent generated = base.content();
    const bool locksChangeCells = applyLocks(legend, now, base);
    const MapContent locked = base.content();
    removeTwins(now, base);
    moveDisplacedEntities(legend, level.rules.movement, now, base);
    removeCoveredProps(legend, level, now, base);

    // A locked layer keeps its offset, and the steps do not account for that offset.
    const bool isShifted = level.layer(level.baseLayers.entities) &&
                           !Placement(definitions, level)
                                .shiftOf(level.placedLayer(level.baseLayers.entities).offset)
                                .isNull();

    const Passage promised = base.promises.passage;
    if (promised == Passage::None && !locksChangeCells)
        return Patch::between(locked, base);

    bool hasOrphanedCopy = false;
    Level present = levelToRepair(legend, level, base, hasOrphanedCopy);
    present.rules.intended = now.intended;
    if (const Surroundings world = Surroundings::in(now.objects); world.isInWorld)
        present.baseEntities().paint += world.toObjects();
    const auto built = [&] { return composeLevel(level, generated, recorded.value(0, now)); };
    const bool isAsBuilt = !hasOrphanedCopy && !isShifted &&
                           (recorded == QList{now} || haveSameGameplay(legend, built(), present));
    const bool isUnchecked =
        promised == Passage::Playable && base.repaired != checksumOf(generated);
    if ((!isAsBuilt || isUnchecked) && !isEssentialEntityDeleted(legend, present, base, recorded)) {
        if (promised != Passage::Playable)
            markProblemsIntended(present, findProblems(legend, withStandIns(legend, built()), stop),
                                 promised == Passage::None);
        RepairBehindDoors(definitions, present, built(), stop).run(base);
    }
    return Patch::between(locked, base);
}

} // namespace mapwright
