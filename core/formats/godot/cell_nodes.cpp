#include "core/formats/godot/cell_nodes.h"

#include "core/formats/baked_level.h"
#include "core/formats/godot/tile_set.h"
#include "core/formats/item_terrains.h"
#include "core/formats/value_names.h"
#include "core/grid/bands.h"
#include "core/grid/steps.h"
#include "core/movement/item_areas.h"
#include "core/movement/named_kinds.h"
#include "core/movement/side_cells.h"
#include "core/movement/surface.h"

namespace mapwright::godot {

namespace {

QList<ItemTerrain> areasThatNeedItems(const SceneParts& parts)
{
    QList<ItemTerrain> areas = itemTerrainsOf(parts.project, parts.level);
    for (const ItemArea& area : itemAreasOf(parts.project, parts.level)) {
        if (!area.cells.isEmpty())
            areas.append(ItemTerrain{{}, area.needs, {area.cells.begin(), area.cells.end()}});
    }
    return areas;
}

Node hiddenLayer(const SceneParts& parts, const QString& name, const TileMapData& data)
{
    Node node{name, "TileMapLayer"};
    node.set("visible", flag(false))
        .place(parts.grid.origin + parts.gridOffset)
        .set("tile_map_data", data.value());
    return node;
}

void addKindZones(const SceneParts& parts, const Raster<SideKind>& kinds, Node& zones,
                  SiblingNames& names)
{
    for (const SideKind kind : {SideKind::Ladder, SideKind::Water, SideKind::Deadly}) {
        Raster<quint8> others(kinds.bounds());
        std::ranges::transform(kinds.values(), others.values().begin(),
                               [&](SideKind each) { return each != kind; });
        // An empty zone stays, so that the user's signal connections do.
        const QString& word = sideKindNames[int(kind)];
        parts.addShapes(zones.children.emplace_back(
                            Node{.name = names.take(word, 2), .type = "Area2D", .groups = {word}}),
                        mergeBlockedCells(others));
    }
}

} // namespace

bool hasOwnCollision(const Level& level)
{
    return level.hasTerrainLayer() || level.hasBlockingTiles() || namesKinds(level);
}

Raster<SideKind> kindsWithBorder(const SceneParts& parts)
{
    const Level& level = parts.level;
    Raster<SideKind> kinds(level.bounds().adjusted(-1, -1, 1, 1), SideKind::Solid);
    if (level.rules.movement.isSideView()) {
        const Raster<SideKind> inside = sideCellsOf(parts.project, level);
        forEachCell(level.bounds(), [&](QPoint cell) { kinds[cell] = inside[cell]; });
        forEachCell(QRect(0, level.size.height(), level.size.width(), 1),
                    [&](QPoint cell) { kinds[cell] = SideKind::Deadly; });
    } else {
        const Raster<quint8> open = surfaceOf(parts.project, level, {.needsItem = 1});
        forEachCell(level.bounds(), [&](QPoint cell) {
            kinds[cell] = open[cell] != 0 ? SideKind::Air : SideKind::Solid;
        });
        for (const ItemArea& area : itemAreasOf(parts.project, level))
            forEachCell(area.cells & level.bounds(),
                        [&](QPoint cell) { kinds[cell] = SideKind::Air; });
    }
    for (const LevelGame::Link& link : parts.game.links())
        forEachCell(link.side ? link.cells & kinds.bounds() : QRegion(),
                    [&](QPoint cell) { kinds[cell] = SideKind::Air; });
    return kinds;
}

Node collisionNode(const SceneParts& parts, const Raster<SideKind>& kinds)
{
    TileMapData data;
    forEachCell(kinds.bounds(), [&](QPoint cell) {
        const SideKind kind = kinds[cell];
        if (kind != SideKind::Air)
            data.add(cell, collisionTileFor(kind, kind == SideKind::Ladder &&
                                                      kinds[cell + sideSteps[0]] != kind));
    });
    return hiddenLayer(parts, "Collision", data);
}

Node terrainNode(const SceneParts& parts, QList<Cell>& cells)
{
    TileMapData data;
    QSet<std::pair<int, int>> seen;
    const Legend& legend = parts.project.legend;
    forEachBand(parts.level.bounds(), [&](const QRect& band) {
        const Raster<Cell> terrain = drawnTerrain(parts.level, band);
        forEachCell(band, [&](QPoint at) {
            const Cell cell = terrain[at];
            if (!legend.terrain(cell.top()))
                return;
            data.add(at, terrainTileFor(cell));
            if (!seen.contains({cell.ground, cell.feature})) {
                seen.insert({cell.ground, cell.feature});
                cells << cell;
            }
        });
    });
    return hiddenLayer(parts, "Terrain", data).set("collision_enabled", flag(false));
}

Node zonesNode(const SceneParts& parts, const Raster<SideKind>& kinds)
{
    Node zones{"Zones", "Node2D"};
    SiblingNames names;
    const bool isSideView = parts.level.rules.movement.isSideView();
    if (isSideView)
        addKindZones(parts, kinds, zones, names);

    const QList<ItemTerrain> areas = areasThatNeedItems(parts);
    const Raster<SideKind> withoutItems = isSideView && !areas.isEmpty()
                                              ? sideCellsWithoutItems(parts.project, parts.level)
                                              : Raster<SideKind>();
    for (const ItemTerrain& area : areas) {
        const bool kills =
            withoutItems.valueOr(area.cells.first().topLeft(), SideKind::Air) == SideKind::Deadly;
        Node& node = zones.children.emplace_back(
            Node{.name = names.take("needs " + area.needs.join(u' '), int(zones.children.size())),
                 .type = kills ? "Area2D" : "StaticBody2D",
                 .groups = {kills ? "deadly" : "item_wall"}});
        parts.addShapes(node.setMeta("needs", strings(area.needs)), area.cells);
    }
    return zones;
}

Node linksNode(const SceneParts& parts)
{
    Node links{"Links", "Node2D"};
    SiblingNames names;
    for (const LevelGame::Link& link : parts.game.links()) {
        const Level& target = *parts.project.level(link.level);
        const QPointF centre = centreOf(parts.level, link.cells.boundingRect());
        Node node{.name = names.take("to " + target.name, int(links.children.size()) + 1),
                  .type = "Area2D",
                  .groups = {"link"}};
        node.place(centre)
            .setMeta("cells", rect2i(link.cells.boundingRect()))
            .setMeta("scene",
                     string(link.level == parts.level.id ? QString() : parts.sceneOf(target)))
            .setMeta("landing", vector2(centreOf(target, link.landing)));
        if (link.side)
            node.setMeta("side", string(directionNames[*link.side]));
        if (link.shift)
            node.setMeta("shift", vector2(*link.shift));
        parts.addShapes(node, link.cells, QTransform::fromTranslate(-centre.x(), -centre.y()));
        links.children.push_back(std::move(node));
    }
    return links;
}

} // namespace mapwright::godot
