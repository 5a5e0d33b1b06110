#include "core/generate/adjustment.h"

#include "core/analysis/placement.h"
#include "core/generate/displacement.h"
#include "core/generate/door_guard.h"
#include "core/generate/hand_work.h"
#include "core/model/shown_objects.h"
#include "core/repair/repair.h"
#include "core/repair/verdicts.h"
#include "core/tr.h"

namespace mapwright {

namespace {

using Passage = Promises::Passage;

/// Has repair leave the problems of `report` alone.
void excuseProblems(Level& level, const Report& report, bool excusesCutOffAreas)
{
    for (const Problem& problem : report.problems) {
        if (excusesCutOffAreas || problem.kind != u"cut_off_region")
            level.intended.append({problem.kind, problem.cell, level.recipe.seed});
    }
}

/// Takes the base of a repaired level. What the repair added belongs to the level's seed.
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

/// Whether the two have the same terrain, and entities of the same types in the same places.
bool playAlike(const Legend& legend, const Level& a, const Level& b)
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

/// Whether the designer has deleted the start, the last exit, or the last key of a door.
bool lacksDeletedEntity(const Legend& legend, const Level& level, const MapContent& base,
                        const QList<HandWork>& recorded)
{
    using enum EntityType::Role;
    const auto kindOf = [&](const MapObject& object) {
        const EntityType* type = legend.entityType(object.type);
        const EntityType::Role role = type ? type->role : None;
        return std::pair(int(role), role == Key || role == LockedDoor ? type->keyColour : 0);
    };
    QSet<std::pair<int, int>> shown;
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

/// The level as it will be with this base. An edited copy that follows the recipe is left out, so
/// that a repair may move the generated entity, and the copy with it.
Level levelToRepair(const Legend& legend, Level level, const Base& base, bool& hasStrandedCopy)
{
    const QSet<QString> following = followingTypes(legend);
    handOverEdits(level, base.objects, following);
    setBase(level, base);
    level.recipePlacesExit = base.promises.exit;
    level.history = {};
    if (auto* entities = level.content<ObjectLayer>(level.baseLayers.entities)) {
        QList<MapObject> kept = entities->paint;
        kept.removeIf([&](const MapObject& copy) {
            const bool follows = followsRecipe(level, copy, following);
            const bool hasSuccessor = follows && entities->base.withOrigin(copy.origin);
            hasStrandedCopy |= follows && !hasSuccessor;
            return hasSuccessor;
        });
        entities->paint = kept;
    }
    return level;
}

/// Repairs `present` so that its locked doors go on guarding what they did in `built`, or else says
/// that one no longer does.
void repairBehindDoors(const Definitions& definitions, const Level& present, const Level& built,
                       const Stop& stop, Base& base)
{
    const MapContent unrepaired = base.content();
    const Report before = findProblems(definitions, present, stop);
    if (before.isOk() || repairWithin(definitions, present, present.bounds(), stop, base) == 0)
        return;
    const auto reportWith = [&](const MapContent& content) {
        Level level = present;
        setBase(level, content);
        return findProblems(definitions, level, stop);
    };
    const Report asBuilt = findProblems(definitions, built, stop);
    const Report repaired = reportWith(base);
    // The designer may have painted that way.
    if (!opensWayAroundDoor(asBuilt, repaired) || opensWayAroundDoor(asBuilt, before))
        return;
    MapContent guarded = unrepaired;
    repairWithin(definitions, present,
                 QRegion(present.bounds()) - wallsGuardingDoors(asBuilt, before), stop, guarded);
    const Report second = reportWith(guarded);
    if (second.errorCount() <= repaired.errorCount() && !opensWayAroundDoor(asBuilt, second))
        static_cast<MapContent&>(base) = guarded;
    else
        base.notices.append({Tr::tr("Your edits block the way through a locked door, so a way "
                                    "around that door was opened."),
                             Patch::between(unrepaired, base).area().boundingRect().topLeft()});
}

} // namespace

int repairWithin(const Definitions& definitions, Level level, const QRegion& area, const Stop& stop,
                 MapContent& base)
{
    lockAllBut(area, level);
    const Repair repair = repairLevel(definitions, level, {.stop = stop});
    if (!repair.steps.isEmpty())
        takeRepairedBase(repair.level, base);
    return int(repair.steps.size());
}

bool repairNewProblems(const Legend& legend, Level level, const Report& before, const QRegion& area,
                       const Stop& stop, MapContent& base)
{
    excuseProblems(level, before, true);
    // An area that was cut off before may be another now, so only a sound level is held to it all.
    const auto isNoWorse = [&] {
        const Report after = findProblems(legend, level, stop);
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
                       const QList<HandWork>& recorded, const Stop& stop, Base& base)
{
    const Legend& legend = definitions.legend;
    const MapContent generated = base.content();
    const bool locksChangeCells = applyLocks(legend, now, base);
    const MapContent locked = base.content();
    moveDisplacedEntities(legend, now, base);

    // The steps know nothing of a layer's offset.
    const bool isShifted = level.layer(level.baseLayers.entities) &&
                           !Placement(definitions, level)
                                .shiftOf(level.placedLayer(level.baseLayers.entities).offset)
                                .isNull();
    if (isShifted)
        base.notices.append(
            {Tr::tr("The terrain and the entities have different offsets, so entities do not stand "
                    "where the steps put them. Give both layers the same offset.")});
    const Passage promised = base.promises.passage;
    if (promised == Passage::None && !locksChangeCells)
        return Patch::between(locked, base);

    bool hasStrandedCopy = false;
    Level present = levelToRepair(legend, level, base, hasStrandedCopy);
    present.intended = now.intended;
    const auto built = [&] { return composeLevel(level, generated, recorded.value(0, now)); };
    const bool isAsBuilt = !hasStrandedCopy && !isShifted &&
                           (recorded == QList{now} || playAlike(legend, built(), present));
    const bool isUnchecked =
        promised == Passage::Playable && base.repaired != checksumOf(generated);
    if ((!isAsBuilt || isUnchecked) && !lacksDeletedEntity(legend, present, base, recorded)) {
        if (promised != Passage::Playable)
            excuseProblems(present, findProblems(legend, built(), stop), promised == Passage::None);
        repairBehindDoors(definitions, present, built(), stop, base);
    }
    return Patch::between(locked, base);
}

} // namespace mapwright
