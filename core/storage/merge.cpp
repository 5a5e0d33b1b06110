#include "core/storage/merge.h"

#include "core/edit/templates.h"
#include "core/formats/world_marks.h"
#include "core/storage/level_merge.h"
#include "core/storage/model_merge.h"
#include "core/themes/tileset_edits.h"

namespace mapwright {

namespace {

/// Updates the links, and the references in other levels, after the level's objects from the id
/// `first` on have had `shift` added to their ids.
void followRenumbering(Project& project, int levelId, int first, int shift)
{
    if (shift <= 0)
        return;
    for (WorldLink& link : project.world.links) {
        for (LinkEnd* end : {&link.from, &link.to})
            end->object += end->level == levelId && end->object >= first ? shift : 0;
    }
    const auto follow = [&](Property& property) {
        if (property.type == Property::Type::Object && property.level == levelId &&
            property.value.toInt() >= first)
            property.value = property.value.toInt() + shift;
    };
    for (Level& level : project.levels)
        forEachPropertyList(level,
                            [&](Properties& properties) { forEachProperty(properties, follow); });
}

} // namespace

Merged mergeMaps(Project base, Project mine, Project theirs, bool prefersTheirs)
{
    matchTilesetIds(theirs, mine);
    Project both = mine;
    both.tilesets += theirs.tilesets;
    matchTilesetIds(base, both);

    ModelMerge merge(prefersTheirs);
    for (const Tileset& other : std::as_const(theirs.tilesets)) {
        for (Project* project : {&base, &mine}) {
            if (const Tileset* known = std::as_const(*project).tileset(other.id);
                known && known->tileSize == other.tileSize &&
                hasImageGrown(*known, other.imageSize))
                growTileset(*project, other.id, other.imageSize);
        }
        const Tileset* was = std::as_const(base).tileset(other.id);
        if (const Tileset* own = std::as_const(mine).tileset(other.id); !own) {
            mine.tilesets.append(other);
        } else if (was && *was != other) {
            Tileset merged = *own;
            merge.tileset(*was, merged, other);
            replaceTileset(mine, merged);
        }
    }
    merge.members(base.legend, mine.legend, theirs.legend, &Legend::terrains, &Legend::entityTypes,
                  &Legend::levelFields, &Legend::propertyTypes);
    merge.members(base, mine, theirs, &Project::themes, &Project::prefabs);
    if (Level* level =
            mine.levels.size() == 1 ? &mine.levels.first() : mine.level(base.levels.first().id)) {
        // Objects that only I have must follow a changed template too.
        for (const ObjectTemplate& used : std::as_const(theirs.levels.first().tiled.templates)) {
            useTemplate(base, base.levels.first(), used);
            useTemplate(mine, *level, used);
        }
        const int firstNew = base.levels.first().ids.nextObjectId;
        mergeLevel(merge, base.levels.first(), *level, theirs.levels.first());
        followRenumbering(mine, level->id, firstNew,
                          theirs.levels.first().ids.nextObjectId - firstNew);
    }
    return {mine, merge.conflicts()};
}

Tileset mergeTilesets(const Tileset& base, Tileset mine, const Tileset& theirs, qint64* conflicts)
{
    ModelMerge merge(false);
    merge.tileset(base, mine, theirs);
    if (conflicts)
        *conflicts = merge.conflicts();
    return mine;
}

Project withTilesetChanges(Project project, const Tileset& base, const Tileset& theirs)
{
    for (const Tileset& tileset : QList(project.tilesets)) {
        if (tileset.source == theirs.source)
            replaceTileset(project, mergeTilesets(base, tileset, theirs));
    }
    return project;
}

} // namespace mapwright
