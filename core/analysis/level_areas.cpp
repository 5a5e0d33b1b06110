#include "core/analysis/level_areas.h"

#include "core/movement/level_survey.h"
#include "core/movement/placement.h"

namespace mapwright {

namespace {

std::shared_ptr<NavGrid> gridOf(const Definitions& definitions, const Level& level,
                                const LevelAreas::Reading& reading)
{
    if (!reading.isEdited || reading.model || level.rules.movement.isSideView())
        return std::make_shared<NavGrid>(definitions, level, reading.gateways, reading.model);
    const LevelSurvey* earlier = reading.earlier ? reading.earlier->grid->survey() : nullptr;
    return std::make_shared<NavGrid>(
        std::make_shared<const LevelSurvey>(definitions, level, earlier), reading.gateways);
}

/// Assumes a start in the largest space if a wide character has none, so that narrow passages are
/// still found.
void assumeStartIfWide(NavGrid& navGrid, const Regions& spaces)
{
    if (spaces.count() > 0 && navGrid.entitiesWith(EntityType::Role::Start).isEmpty())
        navGrid.assumeStart(spaces.all()[spaces.largest()].anchor);
}

/// Returns where the player comes into a side-view level that has no start and needs none: at its
/// exits.
std::vector<QPoint> waysInOf(const NavGrid& navGrid, Goal goal)
{
    std::vector<QPoint> positions;
    if (!navGrid.isSideView() || goal != Goal::Connected ||
        !navGrid.entitiesWith(EntityType::Role::Start).isEmpty())
        return positions;
    for (const NavGrid::Entity& exit : navGrid.entitiesWith(EntityType::Role::Exit)) {
        if (const std::optional<QPoint> position = navGrid.dropOn(exit.cell, exit.cells))
            positions.push_back(*position);
    }
    return positions;
}

} // namespace

LevelAreas LevelAreas::of(const Definitions& definitions, const Level& level,
                          const Reading& reading, const StopToken& stop)
{
    const std::shared_ptr<NavGrid> grid = gridOf(definitions, level, reading);
    stop.check();
    const LevelAreas* earlier =
        grid->survey() && reading.earlier && reading.earlier->grid->movement() == grid->movement()
            ? reading.earlier
            : nullptr;
    const QList<QRect> changed =
        earlier ? grid->traits().differences(earlier->grid->traits()) : QList<QRect>();
    const auto regionsOf = [&](Regions LevelAreas::*member, Connectivity connectivity,
                               quint8 bits) {
        return earlier ? (earlier->*member).updated(grid->traits(), changed)
                       : Regions(grid->traits(), connectivity, bits);
    };

    LevelAreas areas{goalOf(definitions, level, grid->survey()), grid};
    areas.regions = regionsOf(&LevelAreas::regions, grid->connectivity(), NavGrid::Floor);
    if (!grid->isSideView() && grid->body().width > 1)
        areas.spaces = regionsOf(&LevelAreas::spaces, grid->connectivity(), NavGrid::Fits);
    if (grid->mayHaveVoid())
        areas.openings = earlier && earlier->grid->mayHaveVoid()
                             ? earlier->openings.updated(grid->traits(), changed)
                             : Regions(grid->traits(), Connectivity::Eight, NavGrid::BesideVoid);
    const bool isInWorld = reading.gateways.has_value();
    if (!isInWorld) {
        if (areas.goal == Goal::Connected)
            assumeStartIfWide(*grid, areas.spaces);
        areas.waysIn = waysInOf(*grid, areas.goal);
    }
    if (isInWorld || grid->start() || !areas.waysIn.empty())
        areas.graph = std::make_shared<const AreaGraph>(grid, areas.regions, isInWorld, stop,
                                                        earlier ? earlier->graph.get() : nullptr);
    return areas;
}

Goal goalOf(const Definitions& definitions, const Level& level, const LevelSurvey* survey)
{
    if (level.rules.goal != Goal::Automatic)
        return level.rules.goal;
    if (level.rules.conventions.goal != Goal::Automatic)
        return level.rules.conventions.goal;
    if (level.recipe.steps.isEmpty() || level.generation.recipePlacesExit)
        return Goal::Exit;
    const Placement placement(definitions, level);
    QSet<QString> exitTypes;
    for (const EntityType& type : definitions.legend.entityTypes) {
        if (type.role == EntityType::Role::Exit)
            exitTypes.insert(type.key);
    }
    const auto isExit = [&](const MapObject& object) {
        return exitTypes.contains(placement.entityKeyOf(object));
    };
    // A generated exit counts even if it was deleted or painted over.
    const QList<PlacedLayer> layers = level.placedLayers();
    const auto isExitAt = [&](ObjectPlace place) {
        return isExit(layers[place.layer].layer->as<ObjectLayer>()->base.list()[place.position]);
    };
    bool hasExit = survey && std::ranges::any_of(survey->generated().actors(), isExitAt);
    for (const PlacedLayer& placed : layers) {
        if (const auto* objects = placed.layer->as<ObjectLayer>()) {
            hasExit = hasExit || (!survey && std::ranges::any_of(objects->base.list(), isExit)) ||
                      std::ranges::any_of(objects->paint, isExit);
        }
    }
    return hasExit ? Goal::Exit : Goal::Connected;
}

} // namespace mapwright
