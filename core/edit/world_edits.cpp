#include "core/edit/world_edits.h"

#include "core/base/limits.h"
#include "core/edit/object_edits.h"
#include "core/edit/references.h"
#include "core/edit/resize.h"
#include "core/edit/world_layout.h"
#include "core/model/world_geometry.h"
#include <QSet>
#include <algorithm>
#include <utility>

namespace mapwright {

namespace {

QSet<int> idsOfLevels(const Project& project)
{
    QSet<int> ids;
    for (const Level& level : project.levels)
        ids.insert(level.id);
    return ids;
}

/// A later level may get the id of a deleted one, so nothing may keep that id.
void forgetDeletedLevels(const Project& before, Project& project)
{
    const QSet<int> old = idsOfLevels(before);
    const QSet<int> present = idsOfLevels(project);
    if (old == present)
        return;
    for (const int id : old - present)
        removeFromWorld(project, id);
    project.world.links.removeIf(
        [&](const WorldLink& link) { return !present.contains(link.from.level); });
    for (Level& level : project.levels) {
        // A file may have references into a missing level. They must not lead into a new one.
        const bool isUnchanged = old.contains(level.id) && *before.level(level.id) == level;
        clearReferencesInto(level, [&](int id) {
            return !present.contains(id) || (isUnchanged && !old.contains(id));
        });
    }
}

/// Keeps an end on its entity or cell. Returns false if that was deleted by hand, or cut off.
bool followLinkEnd(const Project& before, Project& project, LinkEnd& end)
{
    const Level& old = *before.level(end.level);
    const Level& level = *std::as_const(project).level(end.level);
    if (end.cell)
        return level.size == old.size || level.bounds().contains(*end.cell);
    const std::optional<ObjectRef> was = findLinked(before.legend, old, end);
    const std::optional<ObjectRef> now = findLinked(project.legend, level, end);
    if (!was || was == now)
        return true;
    if (end.object != 0)
        return now.has_value();
    const auto* layer = level.content<ObjectLayer>(was->layer);
    if (layer && level.size == old.size &&
        layer->base != old.content<ObjectLayer>(was->layer)->base)
        return true; // After a reroll, the name finds the successor.
    const MapObject* object = findObject(level, *was);
    if (!object)
        return now.has_value() || level.recipe != old.recipe;
    if (now || object->name != end.name)
        end = {end.level, objectToEdit(*project.level(end.level), *was).id};
    return true;
}

void followLinkEnds(const Project& before, Project& project, const QSet<int>& changed)
{
    QList<WorldLink> kept;
    for (WorldLink link : std::as_const(project.world.links)) {
        const auto follow = [&](LinkEnd& end) {
            return !changed.contains(end.level) || followLinkEnd(before, project, end);
        };
        if (follow(link.from) && follow(link.to))
            kept.append(link);
    }
    if (kept != project.world.links)
        project.world.links = kept;
}

void followLevelSize(const Project& before, Project& project, int levelId)
{
    const QRect old = worldBoundsOf(before, levelId);
    const QRect now = worldBoundsOf(project, levelId);
    if (old.isNull() || now.isNull() || old.size() == now.size())
        return;
    if (before.level(levelId)->tileSize != std::as_const(project).level(levelId)->tileSize)
        closeGapsAround(before, project, levelId);
    pushCoveredLevels(before, project, levelId);
}

} // namespace

void removeFromWorld(Project& project, int levelId)
{
    World& world = project.world;
    world.places.remove(levelId);
    world.links.removeIf([levelId](const WorldLink& link) {
        return (link.from.level == levelId) != (link.to.level == levelId);
    });
    world.apart.removeIf(
        [levelId](LevelPair pair) { return pair.first == levelId || pair.second == levelId; });
    for (int* chosen : {&world.startLevel, &world.exitLevel})
        *chosen = *chosen == levelId ? 0 : *chosen;
}

void moveToDepth(Project& project, int levelId, int depth)
{
    const Place wanted{project.world.places.value(levelId).position,
                       std::clamp(depth, -limits::worldDepth, limits::worldDepth)};
    project.world.places[levelId] = freePlace(project, levelId, wanted);
}

void resizeInWorld(Project& project, int levelId, const QRect& kept)
{
    Level& level = *project.level(levelId);
    resizeLevel(level, kept);
    if (project.world.contains(levelId))
        project.world.places[levelId].position +=
            QPoint(kept.x() * level.tileSize.width(), kept.y() * level.tileSize.height());
    const auto isCutOff = [&](const LinkEnd& end) {
        return end.level == levelId && end.cell && !kept.contains(*end.cell);
    };
    project.world.links.removeIf(
        [&](const WorldLink& link) { return isCutOff(link.from) || isCutOff(link.to); });
    for (WorldLink& link : project.world.links) {
        for (LinkEnd* end : {&link.from, &link.to}) {
            if (end->level == levelId && end->cell)
                *end->cell -= kept.topLeft();
        }
    }
}

int duplicateLevel(Project& project, int levelId)
{
    Level copy = *std::as_const(project).level(levelId);
    copy.exportSettings.path.clear(); // Otherwise its export would overwrite the original's.
    const int id = project.addLevel(copy);
    const QList<WorldLink> links = project.world.links;
    for (WorldLink link : links) {
        if (link.from.level == levelId && link.to.level == levelId) {
            link.from.level = link.to.level = id;
            project.world.links.append(link);
        }
    }
    return id;
}

void keepWorldInStep(const Project& before, Project& project)
{
    forgetDeletedLevels(before, project);
    if (project.world.isEmpty() && project.world.links.isEmpty())
        return;
    QList<int> changed;
    for (const Level& level : std::as_const(project.levels)) {
        if (const Level* old = before.level(level.id); old && *old != level)
            changed.append(level.id);
    }
    followLinkEnds(before, project, {changed.cbegin(), changed.cend()});
    for (const int id : std::as_const(changed))
        followLevelSize(before, project, id);
}

} // namespace mapwright
