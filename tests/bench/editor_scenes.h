#pragma once

#include "core/edit/object_edits.h"
#include "core/edit/terrain_edits.h"
#include "tests/core/wang_fixtures.h"

#include <QDir>
#include <QImage>

namespace mapwright::test {

/// The cells of levelOfPlacedObjects() that have the same 200 objects, whatever their count.
inline constexpr QRect objectsInView{16, 16, 40, 30};

/// Returns a level with entities, tile objects and named shapes, all placed by hand.
inline Project levelOfPlacedObjects(int count)
{
    Project project = standardProject();
    Level level = Level::blank("objects", {512, 512}, "cave");
    paintTerrain(project.legend, level.baseTerrain(), level.bounds(), terrainId(u"floor"));
    Random random(1);
    for (int index = 0; index < count; ++index) {
        const QPoint cell =
            cellWithin(random, index < 200 ? objectsInView : QRect(128, 0, 380, 500));
        MapObject object = MapObject::entity("monster", cell);
        if (index % 4 == 1)
            object = MapObject::ofTile({project.tilesets.first().id, index % 16},
                                       {cell, QSizeF(1.5, 1.5)});
        if (index % 8 == 2)
            object = {.shape = MapObject::Shape::Rectangle,
                      .name = "Room",
                      .position = cell,
                      .size = {4, 3}};
        object.properties.append({"health", Property::Type::Int, index});
        addObject(project.legend, level, level.baseLayers.entities, object);
    }
    project.addLevel(level);
    return project;
}

/// Returns a level of 2300² with so many generated entities and props.
inline Project levelOfGeneratedEntities(int count)
{
    Project project = standardProject();
    Level level = Level::blank("crowd", {2300, 2300}, "cave");
    level.baseTerrain().base.write(Raster<Cell>(level.size, Cell{terrainId(u"floor")}));
    const QStringList props = [&] {
        QStringList keys = project.legend.propKeys().values();
        keys.sort();
        return keys;
    }();
    Random random(1);
    QList<MapObject> entities;
    for (int index = 0; index < count; ++index) {
        const QString type = index % 4 == 1 ? random.pick(props) : QString("monster");
        entities.append(project.legend.withTypeSize(
            MapObject::entity(type, cellWithin(random, {100, 100, 2100, 2100}))));
    }
    assignOrigins(entities, 1);
    level.baseEntities().base = entities;
    project.addLevel(level);
    return project;
}

/// Returns a level of 256² with 100 tile layers. Their tiles are from 49 sheets of 512² and one of
/// 4096², which are written to `folder`.
inline Project levelOfManyLayers(const QDir& folder)
{
    Project project = standardProject();
    Random random(1);
    QList<int> ids;
    for (int index = 0; index < 50; ++index) {
        const int side = index == 0 ? 4096 : 512;
        QImage colours(side / 8, side / 8, QImage::Format_ARGB32);
        forEachCell(colours.rect(), [&](QPoint at) {
            colours.setPixel(at,
                             random.below(4) == 0 ? 0 : 0xff000000 | QRgb(random.below(1 << 24)));
        });
        const QString path = folder.filePath(QString("sheet%1.png").arg(index));
        colours.scaled(side, side).save(path);
        ids << project.addTileset({.name = QString("sheet%1").arg(index),
                                   .image = path,
                                   .imageSize = {side, side},
                                   .tileSize = {16, 16}});
    }
    Level level{.name = "layers", .size = {256, 256}, .locks = Grid<quint8>(QSize(256, 256))};
    level.theme = project.themes.first().id;
    for (int index = 0; index < 100; ++index) {
        const Tileset& tileset = *project.tileset(ids[index % 50]);
        Layer& layer =
            level.layers.emplace_back(level.makeLayer(Layer::Kind::Tile, QString::number(index)));
        forEachCell(level.bounds(), [&](QPoint cell) {
            if (index == 0 || random.below(8) == 0)
                layer.as<TileLayer>()->tiles.set(
                    cell, {tileset.id, int(random.below(tileset.tileCount()))});
        });
    }
    project.addLevel(level);
    return project;
}

/// Returns a level whose only layer has the tiles of a Wang set of two colours.
inline Project levelOfWangTiles(int side, const QDir& folder)
{
    ArtTrial trial;
    QImage sheet(trial.tileset().imageSize, QImage::Format_RGB32);
    sheet.fill(Qt::darkGreen);
    trial.tileset().image = folder.filePath("wang.png");
    sheet.save(trial.tileset().image);
    trial.addWangSet(WangSet::Kind::Corner, {"sand", "grass"}, allWangIds(1, 1, 2));
    Level& level = trial.level();
    level = {.id = level.id,
             .name = "tiles",
             .size = {side, side},
             .tileSize = {32, 32},
             .theme = level.theme};
    level.locks = Grid<quint8>(level.size);
    const auto isGrass = [](QPoint corner) {
        return int((corner.x() / 7 + corner.y() / 5) % 3 == 0);
    };
    Layer& layer = level.layers.emplace_back(level.makeLayer(Layer::Kind::Tile, "ground"));
    forEachCell(level.bounds(), [&](QPoint at) {
        const int corners = isGrass(at + QPoint(1, 0)) | isGrass(at + QPoint(1, 1)) << 1 |
                            isGrass(at + QPoint(0, 1)) << 2 | isGrass(at) << 3;
        layer.as<TileLayer>()->tiles.set(at, {trial.sheet, corners});
    });
    return trial.project;
}

} // namespace mapwright::test
