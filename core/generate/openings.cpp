#include "core/generate/openings.h"

#include "core/edit/hand_work.h"
#include "core/generate/floor_plan.h"
#include "core/generate/generator_registry.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/model/shown_objects.h"
#include "core/model/terrain_support.h"
#include "core/model/world_geometry.h"
#include "core/movement/surface.h"

namespace mapwright {

namespace {

/// What a neighbour has at a cell of its edge.
enum EdgeTrait : quint8 { OpenByHand = 1, OpenByRecipe = 2, Diggable = 4 };

/// Returns the EdgeTrait bits of the neighbour's cells that face the border's cells.
QList<quint8> edgeAcross(const Project& project, const Border& border,
                         const GeneratorRegistry& generators)
{
    const Level& neighbour = *project.level(border.neighbour);
    QList<QPoint> cells;
    forEachCell(border.cells, [&](QPoint cell) { cells.append(border.cellAcross(project, cell)); });
    QList<quint8> edge;
    const QRegion generated = neighbour.fill ? QRegion() : generatedCells(neighbour, generators);
    if (generated.isEmpty()) {
        const Raster<quint8> walkable = walkableCells(project, neighbour);
        const auto isCrossable = crossableTable(project.legend);
        for (const QPoint cell : std::as_const(cells)) {
            const TerrainId top = neighbour.terrainAt(cell).top();
            const bool needsItem = isCrossable[top] && !project.legend.isWalkable({top});
            edge.append(walkable.valueOr(cell, 0) != 0 || needsItem ? OpenByHand : 0);
        }
        return edge;
    }
    const FloorPlan plan(project.legend, neighbour, baseOf(neighbour),
                         handWorkOf(project, neighbour), generated);
    for (const QPoint cell : std::as_const(cells)) {
        const bool isFree = plan.has(cell, FloorPlan::Free);
        if (!isFree && plan.has(cell, FloorPlan::Floor))
            edge.append(OpenByHand | Diggable);
        else
            edge.append(
                quint8((plan.isMainFloor(cell) ? OpenByRecipe : 0) | (isFree ? Diggable : 0)));
    }
    return edge;
}

/// Returns the position of a body that lies against the border, from its cell number `index` on.
QPoint positionOnBorder(const Border& border, int index, int width)
{
    const QPoint outward = sideSteps[border.side];
    const QPoint along = border.side % 2 == 0 ? QPoint(index, 0) : QPoint(0, index);
    const bool isFarSide = outward.x() + outward.y() > 0;
    return border.cells.topLeft() + along - (isFarSide ? outward * (width - 1) : QPoint());
}

/// Returns one opening for each stretch that the neighbour has opened by hand, and one for all that
/// its recipe has opened or could open.
QList<Opening> openingsAlong(const Border& border, const QList<quint8>& edge, const Level& level)
{
    const int width = passageWidth(level.rules.movement);
    QList<Opening> openings;
    Opening generated;
    bool continues = false;
    for (int index = 0; index + width <= edge.size(); ++index) {
        const auto allHave = [&](int traits) {
            return std::ranges::all_of(edge.mid(index, width),
                                       [&](quint8 cell) { return (cell & traits) != 0; });
        };
        const QPoint position = positionOnBorder(border, index, width);
        const bool isByHand = allHave(OpenByHand);
        if (isByHand)
            (continues ? openings.last() : openings.emplace_back()).open.append(position);
        else if (allHave(OpenByHand | OpenByRecipe))
            generated.open.append(position);
        continues = isByHand;
        if (allHave(Diggable))
            generated.free.append(position);
    }
    if (generated.free.isEmpty() || (generated.open.isEmpty() && !openings.isEmpty()))
        return openings;

    // Prefer a place in the middle half of the border.
    const int length = int(edge.size());
    Random random(Random::hash(level.recipe.seed, border.side));
    const QPoint preferred =
        positionOnBorder(border, length / 4 + int(random.below(length / 2 + 1)), width);
    std::ranges::stable_sort(generated.free, {},
                             [&](QPoint at) { return (at - preferred).manhattanLength(); });
    return openings << generated;
}

/// A link between their edges joins two levels that are otherwise kept apart.
bool isKeptApart(const World& world, const Border& border)
{
    const LevelPair pair = LevelPair::of(border.level, border.neighbour);
    return world.apart.contains(pair) &&
           std::ranges::none_of(world.links, [&](const WorldLink& link) {
               return link.from.side && link.to.side &&
                      LevelPair::of(link.from.level, link.to.level) == pair;
           });
}

/// Closes the neighbour's `edge`, except where either level has been opened by hand.
void keepOnlyHandOpenings(const Legend& legend, const Level& level, const Border& border,
                          QList<quint8>& edge)
{
    const auto* terrain = level.content<TerrainLayer>(level.baseLayers.terrain);
    const auto isCrossable = crossableTable(legend);
    auto traits = edge.begin();
    forEachCell(border.cells, [&](QPoint cell) {
        const Cell paint = terrain ? terrain->paint.at(cell) : Cell::untouched();
        if (paint == Cell::untouched() || !isCrossable[paint.top()])
            *traits &= OpenByHand;
        ++traits;
    });
}

/// Returns the borders, with a one-way link between two edges counted from both ends.
QList<Border> mutualBorders(Project project)
{
    for (WorldLink& link : project.world.links)
        link.isTwoWay = true;
    return bordersOf(project);
}

/// Adds the items that the level gives to other levels, and those that it needs.
void addItemsOf(const Legend& legend, const Level& level, Surroundings& surroundings)
{
    static const Legend standard = Legend::standard();
    QStringList needed;
    QStringList generated;
    for (const MapObject* entity : entitiesOf(legend, level)) {
        const EntityType* type = legend.entityType(entity->type);
        const ItemRules rules = type ? type->itemRules(entity->properties) : ItemRules();
        needed += rules.needs + rules.usesUp;
        // A generated key of the standard kind is meant for the door in its own level.
        const bool isPlain = entity->id == 0 && type && standard.entityType(type->key) &&
                             entity->properties.isEmpty();
        (isPlain ? generated : surroundings.givenElsewhere) += rules.gives;
    }
    generated.removeIf([&](const QString& item) { return needed.contains(item); });
    surroundings.givenElsewhere += generated;
    surroundings.neededElsewhere += needed;
}

} // namespace

QRegion generatedCells(const Level& level, const GeneratorRegistry& generators)
{
    QRegion cells;
    if (!supportsTerrain(level) || level.placedLayer(level.baseLayers.terrain).locked)
        return cells;
    for (const Step& step : level.recipe.steps) {
        const GeneratorRegistry::Entry* entry = generators.find(step);
        if (step.enabled && entry && entry->info.kind == GeneratorInfo::Kind::Shaping)
            cells += step.area.value_or(level.bounds());
    }
    return cells;
}

QList<Opening> openingsOf(const Project& project, const Level& level,
                          const GeneratorRegistry& generators)
{
    if (!project.world.contains(level.id) || !project.level(level.id))
        return {};
    Project current = project;
    *current.level(level.id) = level;
    QList<Opening> openings;
    for (const Border& border : mutualBorders(current)) {
        if (border.level != level.id || !supportsTerrain(*project.level(border.neighbour)))
            continue;
        QList<quint8> edge = edgeAcross(current, border, generators);
        if (isKeptApart(current.world, border))
            keepOnlyHandOpenings(project.legend, level, border, edge);
        openings += openingsAlong(border, edge, level);
    }
    return openings;
}

QList<int> neighboursOf(const Project& project, int levelId)
{
    QList<int> ids;
    for (const Border& border : mutualBorders(project)) {
        if (border.level == levelId && !ids.contains(border.neighbour))
            ids.append(border.neighbour);
    }
    return ids;
}

Surroundings surroundingsOf(const Project& project, const Level& level,
                            const QList<Opening>& openings)
{
    Surroundings surroundings{.isInWorld = project.world.contains(level.id)};
    if (!surroundings.isInWorld)
        return surroundings;
    const Body body{passageWidth(level.rules.movement), 0};
    for (const Opening& opening : openings) {
        surroundings.openings.append(body.at(
            opening.open.isEmpty() ? opening.free.first() : opening.open[opening.open.size() / 2]));
    }
    for (const Level& other : project.levels) {
        if (other.id != level.id && project.world.contains(other.id))
            addItemsOf(project.legend, other, surroundings);
    }
    for (QStringList* items : {&surroundings.givenElsewhere, &surroundings.neededElsewhere}) {
        items->removeIf(
            [](const QString& item) { return itemOfNeed(item).startsWith(ItemRules::leverItem); });
        items->sort();
        items->removeDuplicates();
    }
    return surroundings;
}

} // namespace mapwright
