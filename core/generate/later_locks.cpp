#include "core/generate/later_locks.h"

#include "core/analysis/check.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/edit/hand_work.h"
#include "core/generate/stand_ins.h"
#include "core/repair/fix_evaluation.h"

#include <algorithm>

namespace mapwright {

namespace {

/// Returns the locked entities with a role that are not in `base`.
QList<MapObject> lockedEntitiesNotIn(const Legend& legend, const HandWork& handWork,
                                     const MapContent& base)
{
    QList<MapObject> entities = handWork.locked.objects;
    entities.removeIf([&](const MapObject& object) {
        return !object.isEntity() || legend.roleOf(object.type) == EntityType::Role::None ||
               !handWork.holds(object) || findBy(base.objects, &MapObject::origin, object.origin);
    });
    return entities;
}

} // namespace

bool lacksLockedEntity(const Legend& legend, const HandWork& handWork, const MapContent& base)
{
    return !lockedEntitiesNotIn(legend, handWork, base).isEmpty();
}

bool lacksLockedTerrain(const HandWork& handWork, const MapContent& base)
{
    bool lacks = false;
    forEachCell(handWork.locks.usedBounds(), [&](QPoint at) {
        lacks =
            lacks || (handWork.locks.at(at) != 0 && handWork.paint.at(at) == Cell::untouched() &&
                      handWork.locked.cells.at(at) != base.cells.at(at));
    });
    return lacks;
}

void removeDoublesOfLocked(const Definitions& definitions, const Level& level,
                           const HandWork& handWork, const MapContent& generated,
                           const StopToken& stop, Base& base)
{
    const Legend& legend = definitions.legend;
    const auto reportOf = [&](const MapContent& content) {
        return findProblems(definitions,
                            withStandIns(legend, composeLevel(level, content, handWork)), stop);
    };
    for (const MapObject& locked : lockedEntitiesNotIn(legend, handWork, generated)) {
        const EntityType& type = *legend.entityType(locked.type);
        const ItemRules rules = type.itemRules(locked.properties);
        const auto isAlike = [&](const MapObject& other) {
            return other.type == locked.type && type.itemRules(other.properties) == rules;
        };
        const auto wanted = std::ranges::count_if(generated.objects, isAlike);
        if (rules.isEmpty() || wanted == 0 ||
            std::ranges::count_if(std::as_const(base.objects), isAlike) <= wanted)
            continue;
        const Report before = reportOf(base);
        const auto without = [&](const MapObject& object) {
            MapContent content = base.content();
            content.objects.removeOne(object);
            return content;
        };
        const auto isSpare = [&](const MapObject& other) {
            if (!isAlike(other) || handWork.holds(other) ||
                findBy(handWork.objects, &MapObject::origin, other.origin))
                return false;
            const Report after = reportOf(without(other));
            return after.errorCount() <= before.errorCount() &&
                   after.reachesExit == before.reachesExit && !opensPathAroundDoor(before, after);
        };
        const auto spare = std::ranges::find_if(std::as_const(base.objects), isSpare);
        if (spare != base.objects.cend())
            base.objects = without(*spare).objects;
        else
            base.notices.append(
                {Tr::tr("\"%1\" was locked here under another seed, and this seed's layout needs "
                        "its own as well. Unlock it, or take a new seed.")
                     .arg(displayName(type.name)),
                 locked.cell()});
    }
}

} // namespace mapwright
