#include "core/formats/tiled/engines/browser_layers.h"

#include "core/base/tr.h"
#include "core/formats/tiled/engines/draft_tiles.h"
#include "core/model/object_pixels.h"

#include <map>

namespace mapwright {

namespace {

void addNumberUnlessSet(Properties& properties, const Property& number)
{
    if (!findBy(std::as_const(properties), &Property::name, number.name))
        properties.append(number);
}

/// Excalibur numbers the layers from 0, but puts all objects at the depth of the first.
void stackForExcalibur(Level& map)
{
    for (int depth = 0; Layer & layer : map.layers) {
        if (layer.as<ObjectLayer>())
            addNumberUnlessSet(layer.properties, {"zindex", Property::Type::Int, depth});
        ++depth;
    }
}

/// Fits the layers of a map that has no groups to melonJS.
class MelonLayers {
public:
    MelonLayers(Level& map, QList<Tileset>& tilesets, const TileArt& art, QStringList& warnings)
        : m_map(map), m_tilesets(tilesets), m_art(art), m_warnings(warnings)
    {
    }

    /// melonJS ignores the offsets of layers, so their content gets the difference from the grid's.
    void fit(QPointF gridOffset)
    {
        for (int depth = 0; Layer & layer : m_map.layers) {
            const QPointF shift = layer.offset - gridOffset;
            if (auto* objects = layer.as<ObjectLayer>()) {
                shiftObjects(*objects, m_map, shift);
                layer.offset = gridOffset;
                stackSprites(*objects, depth);
                fitSprites(layer);
            } else if (layer.as<TileLayer>() && !shift.isNull()) {
                forEachPlacedTile(
                    layer, [&](TileRef& tile) { tile = inCopy(tile, shift.toPoint(), false); });
                layer.offset = gridOffset;
            }
            ++depth;
        }
    }

private:
    /// Returns the same tile of a tileset with the same image, which is shifted or has no
    /// animations.
    TileRef inCopy(TileRef tile, QPoint shift, bool isStill)
    {
        if (tile.isNull())
            return tile;
        int& id = m_copies[{tile.tilesetId(), shift.x(), shift.y(), isStill}];
        if (id == 0) {
            Tileset copy = *findBy(m_tilesets, &Tileset::id, tile.tilesetId());
            id = copy.id = freeTilesetId(m_art, m_tilesets);
            copy.name += isStill ? " still" : " shifted";
            copy.tileOffset += shift;
            copy.wangSets.clear();
            if (isStill)
                removeAnimations(copy);
            m_tilesets << copy;
        }
        return {id, tile.index(), tile.flips()};
    }

    static void removeAnimations(Tileset& tileset)
    {
        for (TileData& tile : tileset.tiles)
            tile.animation.clear();
        tileset.tiles.removeIf([](const auto& tile) { return tile.value() == TileData(); });
    }

    /// melonJS fails to load an object whose tile is animated.
    void fitSprites(Layer& layer)
    {
        const ObjectSpace space = ObjectSpace::of(m_map);
        for (MapObject& sprite : layer.as<ObjectLayer>()->paint) {
            const Tileset* tileset = findBy(m_tilesets, &Tileset::id, sprite.tile.tilesetId());
            if (!tileset)
                continue;
            const QSizeF size = space.pixelsOf(sprite, tileset).size;
            if (!tileset->isCollection && !size.isNull() && size != tileset->tileSize)
                m_warnings << Tr::tr("melonJS draws the sprites of the layer \"%1\" unscaled")
                                  .arg(layer.name);
            if (const TileData* data = tileset->dataOf(sprite.tile.index());
                data && !data->animation.isEmpty())
                sprite.tile = inCopy(
                    {tileset->id, data->animation.first().tile, sprite.tile.flips()}, {}, true);
        }
    }

    /// melonJS draws the objects of one depth last to first, so those that overlap get their own.
    void stackSprites(ObjectLayer& layer, int depth) const
    {
        QHash<QPoint, qsizetype> spritesAt;
        for (qsizetype index = 0; index < layer.paint.size(); ++index) {
            MapObject& object = layer.paint[index];
            bool overlaps = false;
            forEachCell(object.isSprite() ? object.cells() & m_map.bounds() : QRect(),
                        [&](QPoint cell) { overlaps = spritesAt[cell]++ > 0 || overlaps; });
            if (overlaps)
                addNumberUnlessSet(object.properties,
                                   {"z", Property::Type::Float,
                                    depth + double(index) / double(layer.paint.size())});
        }
    }

    Level& m_map;
    QList<Tileset>& m_tilesets;
    const TileArt& m_art;
    QStringList& m_warnings;
    /// The ids of the copies, by the arguments of inCopy().
    std::map<std::tuple<int, int, int, bool>, int> m_copies;
};

} // namespace

void fitBrowserDrawing(ExportSettings::Preset preset, Level& map, QList<Tileset>& tilesets,
                       const TileArt& art, QPointF gridOffset, QStringList& warnings)
{
    using enum ExportSettings::Preset;
    if (preset != Phaser && preset != Excalibur && preset != MelonJs)
        return;
    // All three draw objects in the order of the file.
    forEachLayer(map.layers, [&](Layer& layer) {
        if (auto* objects = layer.as<ObjectLayer>())
            sortTopDown(*objects, map, tilesets);
    });
    if (preset == Excalibur)
        stackForExcalibur(map);
    else if (preset == MelonJs)
        MelonLayers(map, tilesets, art, warnings).fit(gridOffset);
}

} // namespace mapwright
