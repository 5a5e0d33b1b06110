#include "core/formats/baked_level.h"

#include "core/formats/plain_properties.h"
#include "core/grid/bands.h"
#include "core/model/shown_objects.h"
#include "core/render/level_layout.h"
#include "core/themes/wang_theme.h"

namespace mapwright {

namespace {

/// Returns the fields of the level's terrains, named `terrain.KEY.FIELD`.
Properties terrainFieldsOf(const Legend& legend, const Level& level)
{
    Properties fields;
    const bool hasFields = std::ranges::any_of(
        legend.terrains, [](const Terrain& terrain) { return !terrain.fields.isEmpty(); });
    for (const Terrain& terrain : hasFields ? terrainsIn(legend, level) : QList<Terrain>()) {
        for (const Property& field : terrain.fields)
            fields.emplace_back(field).name.prepend("terrain." + terrain.key + u'.');
    }
    return fields;
}

class Baker {
public:
    Baker(const Project& project, const Level& source, TileArt& art)
        : m_legend(project.legend), m_source(source), m_layout(project, source, art),
          m_baked{.properties =
                      withOverrides(withOverrides(project.legend.levelFields, source.properties),
                                    terrainFieldsOf(project.legend, source)),
                  .tileGridSize = source.size,
                  .collisionTile = m_layout.autotiler().collisionTile(),
                  .nextLayerId = source.ids.nextLayerId,
                  .ids = ExportIds(source)}
    {
    }

    BakedLevel bake()
    {
        m_baked.layers = bake(m_source.layers);
        finish(m_baked.properties, {});
        return std::move(m_baked);
    }

private:
    void finish(Properties& properties, QPointF position) const
    {
        m_baked.ids.resolveReferences(properties);
        properties = plainProperties(properties, m_space, position);
    }

    std::vector<Layer> bake(const std::vector<Layer>& layers)
    {
        std::vector<Layer> result;
        for (const Layer& layer : layers) {
            if (layer.kind() == Layer::Kind::Terrain) {
                bakeTerrain(layer, result);
                continue;
            }
            Layer& copy = result.emplace_back(layer);
            copy.children = bake(layer.children);
            if (const auto* objects = layer.as<ObjectLayer>())
                copy.content = bakeObjects(*objects);
        }
        for (Layer& layer : result)
            finish(layer.properties, {});
        return result;
    }

    void bakeTerrain(const Layer& layer, std::vector<Layer>& result)
    {
        const Autotiler& autotiler = m_layout.autotiler();
        const QStringList& names = autotiler.layerNames();
        std::vector<Grid<TileRef>> grids;
        for (int index = 0; index < names.size(); ++index) {
            grids.emplace_back(m_source.size +
                               (autotiler.isOnCorners(index) ? QSize(1, 1) : QSize(0, 0)));
            m_baked.tileGridSize = m_baked.tileGridSize.expandedTo(grids.back().size());
        }
        forEachBand(m_source.bounds(), [&](const QRect& rows) {
            for (int index = 0;
                 const Raster<TileRef>& tiles : autotiler.tiles(*layer.as<TerrainLayer>(), rows))
                grids[index++].write(tiles);
        });

        // Games look up layers such as "walls" by name, so only extra terrain layers get a prefix.
        const QString prefix =
            layer.id == m_source.baseLayers.terrain ? QString() : layer.name + u' ';
        for (int index = 0; index < names.size(); ++index) {
            // Omit an empty layer, unless it determines `tileGridSize`.
            if (index > 0 && !autotiler.isOnCorners(index) &&
                grids[index] == Grid<TileRef>(m_source.size))
                continue;
            Layer& part = result.emplace_back(layer);
            part.id = index == 0 ? layer.id : m_baked.nextLayerId++;
            part.name = prefix + names[index];
            part.content = TileLayer{grids[index]};
            part.offset += m_layout.offsetOfPart(index);
        }
    }

    ObjectLayer bakeObjects(const ObjectLayer& layer)
    {
        ObjectLayer baked{.drawsTopDown = layer.drawsTopDown, .colour = layer.colour};
        for (const MapObject* shown : ShownObjects(m_legend, m_source, layer).all()) {
            MapObject& object = baked.paint.emplace_back(*shown);
            object.id = m_baked.ids.idOf(*shown);
            if (object.isEntity()) {
                object.tile = m_layout.autotiler().spriteOf(object);
                object.properties = m_legend.propertiesOf(*shown);
            }
            finish(object.properties, object.position);
        }
        return baked;
    }

    const Legend& m_legend;
    const Level& m_source;
    ObjectSpace m_space = ObjectSpace::of(m_source);
    LevelLayout m_layout;
    BakedLevel m_baked;
};

} // namespace

BakedLevel bakeLevel(const Project& project, const Level& level, TileArt& art)
{
    return Baker(project, level, art).bake();
}

QList<QRect> mergeBlockedCells(Raster<quint8> walkable)
{
    QList<QRect> rects;
    forEachCell(walkable.bounds(), [&](QPoint first) {
        if (walkable[first] != 0)
            return;
        QRect rect(first, first);
        while (walkable.valueOr({rect.right() + 1, rect.top()}, 1) == 0)
            rect.setRight(rect.right() + 1);
        const auto continuesBelow = [&] {
            const QPoint below(rect.left(), rect.bottom() + 1);
            return walkable.contains(below) &&
                   std::ranges::all_of(std::span(&walkable[below], rect.width()),
                                       [](quint8 isOpen) { return isOpen == 0; });
        };
        while (continuesBelow())
            rect.setBottom(rect.bottom() + 1);
        forEachCell(rect, [&](QPoint covered) { walkable[covered] = 1; });
        rects.append(rect);
    });
    return rects;
}

} // namespace mapwright
