#pragma once

#include "core/edit/object_edits.h"
#include "core/edit/terrain_edits.h"
#include "tests/core/fixtures.h"

#include <QImage>

/// A project that uses every feature of the model.
namespace mapwright::test {

inline Properties everyPropertyType(const QDir& folder)
{
    using enum Property::Type;
    return {{"note", String, "two\nlines, <\"quoted\"> & 洞窟"},
            {"health", Int, std::numeric_limits<int>::min()},
            {"speed", Float, 0.1},
            {"asleep", Bool, true},
            {"tint", Colour, QColor(10, 20, 30, 40)},
            {"script", File, folder.filePath("scripts/orc.lua")},
            {"mood", Enum, "angry", {"calm", "angry"}},
            {"target", Object, 1}};
}

/// A hidden layer, since Tiled draws outlines for shapes where a game draws nothing.
inline void addEveryShape(const Legend& legend, Level& level, const QDir& folder)
{
    using enum MapObject::Shape;
    Layer& layer = level.layers.emplace_back(level.makeLayer(Layer::Kind::Object, "shapes"));
    layer.visible = false;
    const QPolygonF points{{0, 0}, {2, 0.5}, {-1, 3}};
    const QList<MapObject> objects{
        {.shape = Point, .name = "spot", .position = {1.5, 2.25}, .visible = false},
        {.shape = Rectangle,
         .type = "zone",
         .position = {2, 1},
         .size = {3, 2},
         .rotation = 30,
         .properties = everyPropertyType(folder)},
        {.shape = Ellipse, .position = {1, -1}, .size = {0.5, 4}},
        {.shape = Polygon, .position = {4, 4}, .points = points},
        {.shape = Polyline, .position = {5, 1}, .points = points},
        {.shape = Text, .position = {0, 5}, .size = {6, 1}, .text = "入口 <&>"}};
    for (const MapObject& object : objects)
        addObject(legend, level, layer.id, object);
}

/// Tiles in all eight flips and an image, in nested groups. Writes the image into `folder`.
inline void addDecoration(Level& level, const QDir& folder)
{
    Layer tiles = level.makeLayer(Layer::Kind::Tile, "décor");
    for (int flips = 0; flips < 8; ++flips)
        tiles.as<TileLayer>()->tiles.set({flips, 0}, TileRef(2, 17, quint32(flips) << 29));
    tiles.locked = true;

    QImage picture(20, 12, QImage::Format_RGB32);
    forEachCell(picture.rect(),
                [&](QPoint at) { picture.setPixel(at, qRgb(at.x() * 12, at.y() * 20, 90)); });
    folder.mkpath("art");
    picture.save(folder.filePath("art/sign.png"));
    Layer image = level.makeLayer(Layer::Kind::Image, "sign");
    image.content = ImageLayer{folder.filePath("art/sign.png"), {37, 21}};

    Layer inner = level.makeLayer(Layer::Kind::Group, "inner");
    inner.opacity = 0.5;
    inner.children = {image};
    Layer outer = level.makeLayer(Layer::Kind::Group, "outer");
    outer.properties = everyPropertyType(folder);
    outer.children = {inner, tiles};
    level.layers.push_back(outer);
}

inline void addHandEdits(const Legend& legend, Level& level)
{
    TerrainLayer& terrain = level.baseTerrain();
    paintTerrain(legend, terrain, QRect(8, 1, 2, 2), legend.terrain(u"lava")->id);
    paintTerrain(legend, terrain, QRect(3, 4, 1, 1), legend.terrain(u"bush")->id);
    eraseTerrain(terrain, QRect(11, 5, 1, 1));
    terrain.overrides.set({0, 3}, TileRef(1, 3, TileRef::Vertical));
    lockCells(legend, level, QRect(0, 0, 3, 2));

    const int entities = level.baseLayers.entities;
    const auto generated = [&](const QString& type) {
        return ObjectRef::to(entities,
                             *findBy(level.baseEntities().base.list(), &MapObject::type, type));
    };
    editObject(level, generated("monster"))->position = {5, 1};
    deleteObjects(legend, level, {generated("treasure")});
    addObject(legend, level, entities, MapObject::entity("ghost", {2, 4}));
    addObject(legend, level, entities,
              {.shape = MapObject::Shape::Tile,
               .position = {7, 3},
               .size = {2, 2},
               .rotation = 90,
               .tile = TileRef(3, 2, TileRef::Horizontal)});
}

inline Project richProject(const QDir& folder)
{
    Project project = standardProject();
    Legend& legend = project.legend;
    legend.terrains.append({40, "lava", "Lava", QColor(255, 80, 0), U'溶', false});
    legend.terrains.append(
        {254, "bush", "Bush", QColor(0, 90, 0), U'🌿', true, terrainId(u"grass"), TileRef(3, 3)});
    legend.entityTypes.append({.key = "ghost",
                               .name = "Ghost",
                               .colour = QColor(200, 200, 255),
                               .character = U'&',
                               .fields = {{"health", Property::Type::Int, 3}}});

    Level level = levelOf("############/"
                          "#@..M.$....#/"
                          "#.~~=~,,T..#/"
                          "#.r.+R,n^:.#/"
                          "#.....,,,:>#/"
                          "############");
    level.recipe = {std::numeric_limits<quint64>::max(),
                    {{"first",
                      "not_installed",
                      7,
                      {{"depth", 3}, {"ratio", 0.25}, {"list", QVariantList{1, "two"}}}},
                     {"second", "cave", 1, {}, false, QRegion(1, 1, 4, 2) + QRect(2, 3, 1, 2)},
                     {"third", "cave", 1, {}, true, QRegion()}}};
    level.generation.notices = {{"Here", QPoint(2, 3)}, {"Everywhere"}};
    level.properties = everyPropertyType(folder);
    level.exportSettings = {folder.filePath("out/test.tmj"), Encoding::Zstd, 2.5};
    addHandEdits(legend, level);
    addDecoration(level, folder);
    addEveryShape(legend, level, folder);
    Layer& upper = level.layers.emplace_back(level.makeLayer(Layer::Kind::Terrain, "upper"));
    paintTerrain(legend, *upper.as<TerrainLayer>(), QRect(10, 1, 1, 2), terrainId(u"water"));

    project.addLevel(level);
    project.addLevel(Level::blank("第二", {70, 3}, "overworld"));
    return project;
}

} // namespace mapwright::test
