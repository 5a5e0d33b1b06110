#include "core/formats/project/theme_json.h"

#include "core/autotile/masks.h"
#include "core/formats/project/json_fields.h"
#include "core/formats/project/rule_json.h"

namespace mapwright {

namespace {

QJsonValue writeTerrainSet(const TerrainSet& set)
{
    const QJsonArray keys = QJsonArray::fromStringList(set.keys);
    return set.allBut ? QJsonValue(QJsonObject{{"allBut", keys}}) : QJsonValue(keys);
}

TerrainSet readTerrainSet(const JsonNode& node)
{
    return node.value().isObject() ? TerrainSet{node["allBut"].texts(), true}
                                   : TerrainSet{node.texts()};
}

QJsonValue writeVariant(const TileVariant& variant)
{
    if (variant.weight == 1)
        return writeTile(variant.tile);
    return QJsonArray{writeTile(variant.tile), variant.weight};
}

TileVariant readVariant(const JsonNode& node)
{
    if (!node.value().isArray())
        return {readTile(node)};
    const QList<JsonNode> parts = node.items();
    if (parts.size() != 2)
        node.fail(Tr::tr("expected %1").arg(Tr::tr("a tile and its weight")));
    return {readTile(parts[0]), parts[1].integer(1, Theme::maxWeight)};
}

QString noSuchMask()
{
    return Tr::tr("a look of this kind has no such mask");
}

const auto& themeRecord()
{
    using namespace fields;
    static const Codec terrainSet{writeTerrainSet, readTerrainSet};
    static const Record wang{
        Field{"tileset", &WangSource::tileset, whole(1, TileRef::lastTilesetId), Required},
        Field{"set", &WangSource::set, whole(0, limits::id), Required},
        Field{"colours", &WangSource::colours, byKey(whole(1, 255)), Written}};
    using Variants = QList<TileVariant>;
    const auto dropEmptyMasks = [](QMap<int, Variants>& tiles, const JsonNode& /*node*/) {
        tiles.removeIf([](QMap<int, Variants>::iterator mask) { return mask->isEmpty(); });
    };
    static const Record look{
        Field{"layer", &Look::layer, text, Required},
        Field{"on", &Look::on, terrainSet, Written},
        Field{"kind", &Look::kind, choice<Look::Kind>({"single", "edge", "blob", "corner", "wang"}),
              Required},
        Field{"joins", &Look::joins, terrainSet},
        Field{"outside", &Look::outsideJoins, flag},
        Field{"nearest", &Look::drawsNearest, flag},
        Field{"tiles", &Look::tiles,
              checked(byNumber(listOf(Codec{writeVariant, readVariant}), noSuchMask),
                      dropEmptyMasks)},
        Field{"wang", &Look::wang, wang},
        Flattened{&Look::symmetry, symmetryRecord()}};
    static const Record record{Field{"id", &Theme::id, word, Required},
                               Field{"name", &Theme::name, text, Required},
                               Field{"layers", &Theme::layers, texts, Written},
                               Field{"looks", &Theme::looks, listOf(look), Written},
                               Field{"entities", &Theme::entities, byKey(tile)},
                               Field{"collision", &Theme::collision, tile}};
    return record;
}

void requireValidLook(const Look& look, const JsonNode& node, const Theme& theme,
                      const Project& project)
{
    node["layer"].oneOf<int>(theme.layers);
    const QList<int> masks = masksOf(look.kind);
    for (const QString& key : node["tiles"].keys()) {
        if (!masks.contains(key.toInt()))
            node["tiles"][key].fail(noSuchMask());
    }
    if (look.kind == Look::Kind::Wang && !project.tileset(look.wang.tileset))
        node["wang"]["tileset"].fail(Tr::tr("expected %1").arg(Tr::tr("the id of a tileset")));

    const Look* first = findBy(theme.looks, &Look::layer, look.layer);
    if (first != &look &&
        (first->kind == Look::Kind::Wang || look.kind == Look::Kind::Wang ||
         (first->kind == Look::Kind::Corner) != (look.kind == Look::Kind::Corner)))
        node["layer"].fail(Tr::tr("corner and Wang looks need a layer of their own"));
}

} // namespace

QJsonObject writeTheme(const Theme& theme)
{
    QJsonObject json = themeRecord().write(theme, {});
    writeRules(json, theme);
    return json;
}

Theme readTheme(const JsonNode& node, const Project& project)
{
    Theme theme = themeRecord().read(node, {});
    if (project.theme(theme.id))
        node["id"].fail(Tr::tr("this is used twice"));
    if (theme.layers.isEmpty() || theme.layers.size() > Theme::maxLayers ||
        theme.layers.removeDuplicates() > 0)
        node["layers"].fail(
            Tr::tr("expected %1").arg(Tr::tr("1 to %1 different names").arg(Theme::maxLayers)));
    for (int index = 0; const JsonNode& look : node["looks"].items())
        requireValidLook(theme.looks.at(index++), look, theme, project);
    readRules(node, theme);
    return theme;
}

} // namespace mapwright
