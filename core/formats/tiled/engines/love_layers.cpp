#include "core/formats/tiled/engines/love_layers.h"

#include "core/base/tr.h"
#include "core/formats/art_errors.h"
#include "core/formats/omitted_layers.h"
#include "core/formats/tiled/engines/draft_tiles.h"
#include "core/formats/tiled/engines/love_sprites.h"
#include "core/grid/bands.h"

namespace mapwright {

namespace {

/// Returns how far to the right STI draws the cells of an isometric map, where it takes the map's
/// width for its height.
QPointF isometricShiftOf(const Level& map)
{
    return map.grid.orientation == Orientation::Isometric
               ? QPointF((map.size.width() - map.size.height()) * map.tileSize.width() / 2.0, 0)
               : QPointF();
}

/// STI takes each image of a collection as a whole.
void cutOutTiles(Tileset& tileset, TileArt& art, ExportFiles& files)
{
    tileset.displayOrder.clear();
    for (auto tile = tileset.tiles.begin(); tile != tileset.tiles.end(); ++tile) {
        if (tile->imageRect.isNull() && tile->imageSize.isValid())
            continue;
        const QImage& image = art.tile({tileset.id, tile.key()});
        tile->image = addLoveImage(image, QString("%1-%2").arg(tileset.id).arg(tile.key()), files);
        tile->imageSize = image.size();
        tile->imageRect = {};
    }
}

void fitTilesetToSti(Tileset& tileset, const Level& map)
{
    // STI numbers the tiles of a sheet by counting them, and puts an object on its bottom left.
    tileset.reservedIndexes = 0;
    tileset.alignment = Tileset::Alignment::BottomLeft;
    // On other grids it aligns a tile with the top of its cell.
    if (map.grid.orientation != Orientation::Orthogonal)
        tileset.tileOffset.ry() += map.tileSize.height() - tileset.tileSize.height();
    // A frame of no duration ends an animation in Tiled, and may hang STI.
    for (TileData& tile : tileset.tiles) {
        for (AnimationFrame& frame : tile.animation) {
            if (frame.milliseconds == 0)
                frame.milliseconds = std::numeric_limits<int>::max();
        }
    }
}

/// Returns the tiles that the layer uses, by TileRef::bits().
QMap<quint32, TileRef> tilesIn(const TileLayer& layer)
{
    QMap<quint32, TileRef> used;
    TileRef previous;
    forEachBand(layer.tiles.bounds(), [&](const QRect& band) {
        const Raster<TileRef> tiles = layer.tiles.read(band);
        for (const TileRef tile : tiles.values()) {
            if (std::exchange(previous, tile) != tile && !tile.isNull())
                used.insert(tile.bits(), tile);
        }
    });
    return used;
}

/// Returns a warning, with %1 for the layer, if STI draws the tile wrongly on a tile layer.
QString faultOfStiTile(TileRef tile, const Tileset& tileset, const Level& map)
{
    if (!tileset.hasTile(tile.index()))
        throw unknownTile(tile.index(), tileset);
    const QSize size = tileset.tileRect(tile.index()).size();
    const bool isOrthogonal = map.grid.orientation == Orientation::Orthogonal;
    const bool isTransposed = (tile.flips() & TileRef::Diagonal) != 0;
    if (tile.flips() != 0 &&
        (!isOrthogonal || size != map.tileSize || (isTransposed && size != size.transposed())))
        return Tr::tr("in LÖVE, the flipped tiles of the layer \"%1\" will be out of place. Its "
                      "map loader STI can flip only tiles that exactly fill an orthogonal cell");
    if (tileset.rendersAtGridSize && size != map.tileSize)
        return Tr::tr("in LÖVE, the tiles of the layer \"%1\" will not be scaled to the grid");
    if (!isOrthogonal && size.height() != tileset.tileSize.height())
        return Tr::tr("in LÖVE, the smaller tiles of the layer \"%1\" will be drawn too high");
    return {};
}

void fitLookToSti(Layer& layer, QStringList& warnings)
{
    if (layer.blendMode != BlendMode::Normal)
        warnings << Tr::tr("in LÖVE, the layer \"%1\" will be drawn without its blend mode")
                        .arg(layer.name);
    if (const auto* image = layer.as<ImageLayer>(); image && (image->repeatsX || image->repeatsY))
        warnings << Tr::tr("in LÖVE, the repeated image of the layer \"%1\" will cover only a part "
                           "of the level")
                        .arg(layer.name);
    if (layer.tint == Qt::white)
        layer.tint = QColor();
    if (layer.tint.isValid()) {
        // STI takes the opacity of a tinted layer from its tint alone.
        layer.tint.setAlphaF(layer.tint.alphaF() * float(std::exchange(layer.opacity, 1)));
        warnings << Tr::tr(
                        "in LÖVE, the layers above the tinted layer \"%1\" will lose their opacity")
                        .arg(layer.name);
    }
}

/// STI draws the shapes of a visible layer as grey polygons.
void hideShapes(Layer& layer)
{
    QList<MapObject>& objects = layer.as<ObjectLayer>()->paint;
    const bool hasSprites = std::ranges::any_of(objects, &MapObject::isSprite);
    layer.visible = layer.visible && (hasSprites || objects.isEmpty());
    for (MapObject& object : objects)
        object.visible = object.visible && (object.isSprite() || !layer.visible);
}

/// STI draws hidden sprites too, unless their layer is hidden.
void moveHiddenSprites(Level& map, QStringList& warnings)
{
    const auto isHiddenSprite = [](const MapObject& object) {
        return object.isSprite() && !object.visible;
    };
    for (std::size_t index = 0; index < map.layers.size(); ++index) {
        Layer& layer = map.layers[index];
        auto* objects = layer.as<ObjectLayer>();
        if (!objects || !layer.visible || std::ranges::none_of(objects->paint, isHiddenSprite))
            continue;
        Layer hidden = layer;
        hidden.id = map.ids.nextLayerId++;
        hidden.visible = false;
        hidden.name = firstFreeName(layer.name + " hidden", " ", [&](const QString& tried) {
            return layerNamesIn(map.layers).contains(tried);
        });
        hidden.as<ObjectLayer>()->paint.removeIf(std::not_fn(isHiddenSprite));
        objects->paint.removeIf(isHiddenSprite);
        warnings << Tr::tr("LÖVE's map loader STI hides only whole layers, so hidden sprites are "
                           "moved to the layer \"%1\"")
                        .arg(hidden.name);
        map.layers.push_back(std::move(hidden));
    }
}

} // namespace

void fitLoveDrawing(Level& map, QList<Tileset>& tilesets, TileArt& art, ExportFiles& files,
                    QStringList& warnings)
{
    const QList<Tileset> before = tilesets;
    for (Tileset& tileset : tilesets) {
        fitTilesetToSti(tileset, map);
        if (tileset.isCollection)
            cutOutTiles(tileset, art, files);
    }

    QSet<quint32> onTileLayers;
    for (Layer& layer : map.layers) {
        if (layer.visible)
            fitLookToSti(layer, warnings);
        const auto* content = layer.as<TileLayer>();
        for (const TileRef tile : content ? tilesIn(*content) : QMap<quint32, TileRef>()) {
            onTileLayers.insert(tile.withFlips(0).bits());
            const QString fault =
                faultOfStiTile(tile, *findBy(before, &Tileset::id, tile.tilesetId()), map);
            if (!fault.isEmpty())
                warnings << fault.arg(layer.name);
        }
    }

    moveHiddenSprites(map, warnings);
    LoveSprites sprites(map, before, tilesets, onTileLayers, art, files);

    for (Layer& layer : map.layers) {
        if (layer.as<ImageLayer>())
            layer.offset += isometricShiftOf(map);
        if (auto* objects = layer.as<ObjectLayer>()) {
            hideShapes(layer);
            // STI sorts by another point of the sprite, and at random among equals.
            sortTopDown(*objects, map, before);
            objects->drawsTopDown = false;
            // It ignores the layer's offset for sprites and bodies.
            shiftObjects(*objects, map, std::exchange(layer.offset, {}));
            sprites.fit(layer, isometricShiftOf(map));
        }
    }
    QList<QImage> collected = sprites.finish();
    for (const Tileset& tileset : before) {
        for (const int index : tileset.isCollection ? tileset.tiles.keys() : QList<int>())
            collected << art.tile({tileset.id, index});
    }
    if (std::ranges::any_of(std::as_const(collected), isDarkenedBySti))
        warnings << Tr::tr("in LÖVE, tiles that have images of their own will be too dark where "
                           "they are translucent");
    // After a collection with gaps in its indexes, STI would number a sheet's tiles wrongly.
    std::ranges::stable_partition(tilesets, std::logical_not(), &Tileset::isCollection);
}

} // namespace mapwright
