#include "core/generate/preset.h"

#include "core/base/tr.h"
#include "core/generate/prefab_changes.h"
#include "core/generate/preset_legend.h"
#include "core/model/side_view.h"
#include "core/model/world_geometry.h"
#include "core/prefabs/prefab_edits.h"
#include "core/prefabs/room_templates.h"
#include "core/themes/art_transfer.h"
#include "core/themes/level_art.h"

namespace mapwright {

namespace {

/// Returns the project's prefabs for each view of which a step has placed one in the level, unless
/// they are the built-in ones.
QList<Prefab> ownPrefabsOf(const Project& project, const Level& level,
                           const GeneratorRegistry& generators, QList<Prefab> builtIn)
{
    for (const Step& step : level.recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step);
        for (const Prefab& prefab :
             entry && entry->generator ? entry->generator->startingPrefabs() : QList<Prefab>()) {
            if (!builtIn.contains(prefab))
                builtIn.append(prefab);
        }
    }
    const auto* shapes = level.content<ObjectLayer>(level.baseLayers.shapes);
    QList<Prefab> own;
    for (const View view : {View::TopDown, View::Side}) {
        const QList<Prefab> prefabs = prefabsFor(view, project.prefabs);
        const auto isOfThem = [&](const MapObject& room) {
            return room.type == roomObjectType && findBy(prefabs, &Prefab::name, room.name);
        };
        if (shapes && std::ranges::any_of(shapes->base.list(), isOfThem) &&
            prefabs != prefabsFor(view, builtIn))
            own += prefabs;
    }
    return own;
}

void addStartingPrefabs(Project& project, const Generator& generator)
{
    const QList<Prefab> before = project.prefabs;
    for (const Prefab& prefab : generator.startingPrefabs()) {
        if (!findBy(before, &Prefab::view, prefab.view))
            addPrefab(project, convertToLegend(project.legend, prefab));
    }
}

/// Returns the corner for a new world: to the right of the levels that have a place.
QPoint freeCornerOf(const Project& project)
{
    constexpr int gap = 256;
    QRect taken;
    for (const Level& level : project.levels)
        taken |= worldBoundsOf(project, level.id);
    return taken.isNull() ? QPoint() : taken.topRight() + QPoint(1 + gap, 0);
}

QList<Prefab> prefabsInLegend(const Legend& legend, const Project& own)
{
    QList<Prefab> prefabs = own.prefabs;
    for (Prefab& prefab : prefabs) {
        for (Cell& cell : prefab.cells.values())
            cell = convertToLegend(legend, own.legend, cell);
    }
    return prefabs;
}

} // namespace

Preset presetOf(const Project& project, const Level& level, const GeneratorRegistry& generators,
                const QList<Prefab>& builtInPrefabs)
{
    Preset preset{
        .name = level.name, .size = level.size, .theme = level.theme, .recipe = level.recipe};
    if (level.rules.movement.isSideView())
        preset.movement = level.rules.movement;
    // Repairs are specific to this level's hand work and terrains.
    preset.recipe.retouches = level.recipe.activeRetouches();
    preset.recipe.retouches.removeIf(
        [](const Retouch& retouch) { return retouch.repair.has_value(); });

    Project& own = preset.own;
    if (const Theme* theme = project.theme(level.theme); theme && !theme->isBuiltIn)
        own.themes = {*theme};
    own.prefabs = ownPrefabsOf(project, level, generators, builtInPrefabs);
    if (!own.themes.isEmpty() || !own.prefabs.isEmpty()) {
        own.legend = {project.legend.terrains, project.legend.entityTypes};
    } else {
        own.legend = ownLegendOf(project.legend, level.recipe, generators);
    }
    // Roles are assigned when the terrains are added to a project.
    for (Terrain& terrain : own.legend.terrains)
        terrain.role = Terrain::Role::None;
    packArt(own, project);
    return preset;
}

QString describe(const Preset& preset, const GeneratorRegistry& generators)
{
    if (!preset.description.isEmpty())
        return displayName(preset.description);
    QStringList names;
    for (const Step& step : preset.recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step);
        if (step.enabled)
            names.append(entry ? entry->info.name : step.generator);
    }
    names.removeDuplicates();
    return names.join(u" · ");
}

Recipe recipeOf(const Preset& preset, const GeneratorRegistry& generators)
{
    Recipe recipe = preset.recipe;
    for (Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step);
        for (const Parameter& parameter : entry ? entry->info.parameters : QList<Parameter>()) {
            if (!step.parameters.contains(parameter.key))
                step.parameters[parameter.key] = parameter.defaultValue;
        }
    }
    return recipe;
}

Movement movementWith(const Preset& preset, const Level& level)
{
    Movement movement = level.rules.movement;
    if (movement.isSideView() && (level.hasOnlyTiles() || !level.ldtk.isEmpty()))
        return movement;
    if (preset.movement.isSideView() && !movement.isSideView() && movement.side == SideRules()) {
        movement.side = preset.movement.side;
        movement.width = preset.movement.width;
    }
    movement.view = preset.movement.view;
    return movement;
}

Level levelFor(Project& project, const Preset& preset, const GeneratorRegistry& generators)
{
    Recipe recipe = recipeOf(preset, generators);
    const Theme* theme = project.theme(addPresetContent(project, preset, generators, &recipe));
    Level level = Level::blank(displayName(preset.name), preset.size,
                               theme ? theme->id : project.themes.value(0).id);
    level.recipe = recipe;
    level.rules.movement = preset.movement;
    takeViewOfRecipe(level, generators);
    addStandardContent(project, recipe, generators);
    if (theme && !theme->isBuiltIn)
        useTheme(project, level, theme->id);
    return level;
}

QList<int> addPresetWorld(Project& project, const Preset& preset,
                          const GeneratorRegistry& generators)
{
    const QPoint corner = freeCornerOf(project);
    QMap<int, int> ids;
    QList<int> added;
    for (const Level& planned : preset.levels) {
        Preset part = preset;
        part.name = planned.name;
        part.size = planned.size;
        part.theme = planned.theme;
        part.recipe = planned.recipe;
        part.movement = planned.rules.movement;
        added.append(ids[planned.id] = project.addLevel(levelFor(project, part, generators)));
    }

    World& world = project.world;
    if (world.isEmpty()) {
        world.startLevel = ids.value(preset.world.startLevel);
        world.exitLevel = ids.value(preset.world.exitLevel);
    }
    for (const auto& [id, place] : preset.world.places.asKeyValueRange())
        world.places[ids.value(id)] = {place.position + corner, place.depth};
    for (const auto& [first, second] : preset.world.apart)
        world.apart.append(LevelPair::of(ids.value(first), ids.value(second)));
    for (WorldLink link : preset.world.links) {
        link.from.level = ids.value(link.from.level);
        link.to.level = ids.value(link.to.level);
        world.links.append(link);
    }
    return added;
}

void addStandardContent(Project& project, const Recipe& recipe, const GeneratorRegistry& generators)
{
    QVariantList values;
    bool hasGraph = false;
    for (const Step& step : recipe.steps) {
        const GeneratorRegistry::Entry* entry = step.enabled ? generators.find(step) : nullptr;
        if (entry && entry->info.needsSideView)
            addSideTerrains(project.legend);
        if (entry && entry->generator)
            addStartingPrefabs(project, *entry->generator);
        for (const Parameter& parameter : entry ? entry->info.parameters : QList<Parameter>()) {
            hasGraph = hasGraph || parameter.type == Parameter::Type::Graph;
            if (parameter.type == Parameter::Type::Entity ||
                parameter.type == Parameter::Type::Choice)
                values.append(step.parameters.value(parameter.key, parameter.defaultValue));
        }
    }
    addNamedTypes(project.legend, values, hasGraph);
}

void takeViewOfRecipe(Level& level, const GeneratorRegistry& generators)
{
    for (const Step& step : std::as_const(level.recipe.steps)) {
        const GeneratorRegistry::Entry* entry = generators.find(step);
        if (step.enabled && entry && entry->info.needsSideView)
            level.rules.movement.view = View::Side;
    }
}

QString addPresetContent(Project& project, const Preset& preset,
                         const GeneratorRegistry& generators, Recipe* recipe)
{
    Project own = preset.own;
    unpackArt(own, project);
    Recipe unused;
    Recipe& steps = recipe ? *recipe : unused;
    Legend& legend = project.legend;
    addOwnLegend(project, own, steps, generators);
    if (preset.movement.isSideView())
        addSideTerrains(legend);
    QVariantList values;
    for (const Step& step : preset.recipe.steps)
        values += step.parameters.values();
    addNamedTypes(legend, values, preset.isWorld());
    useEntriesOf(legend, own.legend, steps, generators);
    addPresetPrefabs(project, prefabsInLegend(legend, own), steps);
    return own.theme(preset.theme) ? findOrAddTheme(project, *own.theme(preset.theme))
                                   : preset.theme;
}

} // namespace mapwright
