#include "core/formats/baked_level.h"

#include "core/formats/plain_properties.h"
#include "core/formats/rule_baker.h"
#include "core/grid/bands.h"
#include "core/model/shown_objects.h"
#include "core/render/level_layout.h"
#include "core/themes/wang_theme.h"

namespace mapwright {

namespace {

class Baker {
public:
    Baker(const Project& project, const Level& source, TileArt& art, const QSet<int>& omittedRules)
        : m_legend(project.legend), m_source(source), m_art(art), m_omittedRules(omittedRules),
          m_layout(project, source, art),
          m_baked{.properties =
                      withOverrides(withOverrides(project.legend.levelFields, source.properties),
                                    terrainFieldsOf(project.legend, source)),
                  .tileGridSize = source.size,
                  .collisionTile = m_layout.autotiler().collisionTile(),
                  .nextLayerId = source.ids.nextLayerId,
                  .ids = ExportIds(source)}
    {
        const Theme* theme = project.theme(source.theme);
        m_hasBottomLook = !theme || theme->ruleLayers.isEmpty() ||
                          findBy(theme->looks, &Look::layer, theme->layers.value(0));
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
            if (layer.as<TerrainLayer>() || layer.as<AutoLayer>()) {
                std::vector<Layer> parts =
                    layer.as<TerrainLayer>() ? bakeTerrain(layer) : bakeAutoLayer(layer);
                for (Layer& part : parts) {
                    part.id = &part == parts.data() ? layer.id : m_baked.nextLayerId++;
                    m_baked.sources[part.id] = layer.id;
                    result.push_back(std::move(part));
                }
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

    /// Appends the layers for the tiles of `rules`. They are called `name`, with a number if that
    /// is taken.
    void bakeRules(const Layer& layer, const RuleLayer& rules, const QString& name,
                   std::vector<Layer>& parts)
    {
        RuleBaker baker(m_source, m_layout, m_art, m_baked.ids);
        m_layout.ruleTiler().forEachTile(layer, rules, m_source.bounds(),
                                         [&](const ShownRuleTile& shown) {
                                             if (!m_omittedRules.contains(shown.rule->id))
                                                 baker.add(shown);
                                         });
        for (const RuleBaker::Part& baked : baker.parts()) {
            const QString freeName = firstFreeName(name, " ", [&](const QString& tried) {
                return findBy(parts, &Layer::name, tried) != nullptr;
            });
            Layer& part = parts.emplace_back(layer);
            part.name = freeName;
            part.content = baked.content;
            part.opacity *= baked.opacity;
        }
    }

    std::vector<Layer> bakeAutoLayer(const Layer& layer)
    {
        std::vector<Layer> parts;
        for (const RuleLayer* rules : m_layout.ruleTiler().rulesDrawnBy(layer))
            bakeRules(layer, *rules, layer.name, parts);
        if (parts.empty())
            parts.emplace_back(layer).content = blankContent(Layer::Kind::Tile, m_source.size);
        return parts;
    }

    std::vector<Layer> bakeTerrain(const Layer& layer)
    {
        const Autotiler& autotiler = m_layout.autotiler();
        const QStringList& names = autotiler.layerNames();
        std::vector<Grid<TileRef>> grids;
        for (int index = 0; index < names.size(); ++index) {
            grids.emplace_back(m_source.size +
                               (autotiler.isOnCorners(index) ? QSize(1, 1) : QSize(0, 0)));
            grids.back().pack();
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
        const QList<const RuleLayer*> ruleLayers = m_layout.ruleTiler().rulesDrawnBy(layer);
        std::vector<Layer> parts;
        for (int index = 0; index < names.size(); ++index) {
            // Omit an empty layer, unless it determines `tileGridSize` or is the ground, which
            // games look up.
            if ((index == 0 && m_hasBottomLook) || autotiler.isOnCorners(index) ||
                grids[index] != Grid<TileRef>(m_source.size)) {
                Layer& part = parts.emplace_back(layer);
                part.name = prefix + names[index];
                part.content = TileLayer{grids[index]};
                part.offset += m_layout.offsetOfPart(index);
            }
            for (const RuleLayer* rules : ruleLayers) {
                if (rules->layer == names[index])
                    bakeRules(layer, *rules, prefix + names[index], parts);
            }
        }
        if (parts.empty())
            parts.emplace_back(layer).content = blankContent(Layer::Kind::Tile, m_source.size);
        return parts;
    }

    ObjectLayer bakeObjects(const ObjectLayer& layer)
    {
        ObjectLayer baked{.drawsTopDown = layer.drawsTopDown, .colour = layer.colour};
        const QList<const MapObject*> objects = ShownObjects(m_legend, m_source, layer).all();
        baked.paint.reserve(objects.size());
        for (const MapObject* shown : objects) {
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
    const TileArt& m_art;
    const QSet<int>& m_omittedRules;
    ObjectSpace m_space = ObjectSpace::of(m_source);
    LevelLayout m_layout;
    BakedLevel m_baked;
    bool m_hasBottomLook = true;
};

} // namespace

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

BakedLevel bakeLevel(const Project& project, const Level& level, TileArt& art,
                     const QSet<int>& omittedRules)
{
    return Baker(project, level, art, omittedRules).bake();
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
