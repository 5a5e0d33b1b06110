#include "core/storage/lost_work.h"

#include "core/formats/project/built_in.h"

namespace mapwright {

namespace {

/// Returns the level as its recipe alone would create it. This function lists what is not hand
/// work, so a new member of Level counts as hand work until it is added here.
Level generatedPartOf(const Level& level)
{
    Level generated = Level::blank(level.name, level.size, level.theme);
    generated.id = level.id;
    generated.tileSize = level.tileSize;
    generated.recipe = {level.recipe.seed, level.recipe.steps};
    generated.rules.movement = level.rules.movement;
    generated.rules.goal = level.rules.goal;
    generated.generation.recipePlacesExit = level.generation.recipePlacesExit;
    generated.generation.notices = level.generation.notices;
    generated.exportSettings = level.exportSettings;

    // In this case the base is at least partly an imported map.
    if (!level.generation.history.start ||
        *level.generation.history.start != MapContent{Grid<Cell>(level.size)})
        return generated;
    generated.generation.history = level.generation.history;
    if (const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain))
        generated.baseTerrain().base = terrain->base;
    if (const auto* entities = level.content<ObjectLayer>(level.baseLayers.entities))
        generated.baseEntities().base = entities->base;
    if (const auto* shapes = level.content<ObjectLayer>(level.baseLayers.shapes))
        generated.baseShapes().base = shapes->base;
    generated.ids.nextLayerId = level.ids.nextLayerId;
    generated.ids.nextObjectId = level.ids.nextObjectId;
    return generated;
}

} // namespace

bool replacingLosesHandWork(const Project& old, const Project& replacement)
{
    const Project standard = standardProject();
    const auto loses = [&](auto Project::*part) {
        return old.*part != standard.*part && old.*part != replacement.*part;
    };
    const auto isEdited = [](const Level& level) { return level != generatedPartOf(level); };
    return old.levels.size() > 1 || std::ranges::any_of(old.levels, isEdited) ||
           loses(&Project::legend) || loses(&Project::tilesets) || loses(&Project::themes) ||
           loses(&Project::prefabs) || loses(&Project::ldtk) || loses(&Project::world);
}

} // namespace mapwright
