#include "core/formats/theme_json.h"

#include "core/autotile/masks.h"
#include "core/formats/grid_json.h"
#include "core/model/limits.h"
#include "core/tr.h"

namespace mapwright {

namespace {

QStringList lookKindNames()
{
    return {"single", "edge", "blob", "corner", "wang"};
}

QJsonValue writeTerrainSet(const TerrainSet& set)
{
    const QJsonArray keys = QJsonArray::fromStringList(set.keys);
    return set.allBut ? QJsonValue(QJsonObject{{"allBut", keys}}) : QJsonValue(keys);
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
    return {readTile(parts[0]), parts[1].integer(1, Theme::greatestWeight)};
}

QJsonObject writeWangSource(const WangSource& source)
{
    QJsonObject colours;
    for (const auto& [key, colour] : source.colours.asKeyValueRange())
        colours[key] = colour;
    return {{"tileset", source.tileset}, {"set", source.set}, {"colours", colours}};
}

WangSource readWangSource(const JsonNode& node, const Project& project)
{
    WangSource source{node["tileset"].integer(1, TileRef::lastTilesetId),
                      node["set"].integer(0, limits::id)};
    if (!project.tileset(source.tileset))
        node["tileset"].fail(Tr::tr("expected %1").arg(Tr::tr("the id of a tileset")));
    for (const QString& key : node["colours"].keys())
        source.colours[key] = node["colours"][key].integer(1, 255);
    return source;
}

QJsonObject writeThemeLook(const Look& look)
{
    QJsonObject json{{"layer", look.layer},
                     {"on", writeTerrainSet(look.on)},
                     {"kind", lookKindNames()[int(look.kind)]}};
    putUnless(json, "joins", writeTerrainSet(look.joins), QJsonArray());
    putUnless(json, "outside", look.outsideJoins, false);
    putUnless(json, "nearest", look.drawsNearest, false);
    QJsonObject tiles;
    for (const auto& [mask, variants] : look.tiles.asKeyValueRange())
        tiles[QString::number(mask)] = toJsonArray(variants, writeVariant);
    putUnless(json, "tiles", tiles, QJsonObject());
    if (look.kind == Look::Kind::Wang)
        json["wang"] = writeWangSource(look.wang);
    return json;
}

Look readThemeLook(const JsonNode& node, const Theme& theme, const Project& project)
{
    Look look{theme.layers[node["layer"].oneOf<int>(theme.layers)], readTerrainSet(node["on"]),
              node["kind"].oneOf<Look::Kind>(lookKindNames()), readTerrainSet(node["joins"]),
              node["outside"].flagOr(false)};
    look.drawsNearest = node["nearest"].flagOr(false);
    const QList<int> masks = masksOf(look.kind);
    for (const QString& key : node["tiles"].keys()) {
        const int mask = key.toInt();
        if (QString::number(mask) != key || !masks.contains(mask))
            node["tiles"][key].fail(Tr::tr("a look of this kind has no such mask"));
        for (const JsonNode& variant : node["tiles"][key].items())
            look.tiles[mask].append(readVariant(variant));
    }
    if (look.kind == Look::Kind::Wang)
        look.wang = readWangSource(node["wang"], project);

    const Look* first = findBy(theme.looks, &Look::layer, look.layer);
    if (first && (first->kind == Look::Kind::Wang || look.kind == Look::Kind::Wang ||
                  (first->kind == Look::Kind::Corner) != (look.kind == Look::Kind::Corner)))
        node["layer"].fail(Tr::tr("corner and Wang looks need a layer of their own"));
    return look;
}

} // namespace

TerrainSet readTerrainSet(const JsonNode& node)
{
    return node.value().isObject() ? TerrainSet{node["allBut"].texts(), true}
                                   : TerrainSet{node.texts()};
}

QJsonObject writeTheme(const Theme& theme)
{
    QJsonObject json{{"id", theme.id},
                     {"name", theme.name},
                     {"layers", QJsonArray::fromStringList(theme.layers)},
                     {"looks", toJsonArray(theme.looks, writeThemeLook)}};
    QJsonObject entities;
    for (const auto& [type, tile] : theme.entities.asKeyValueRange())
        entities[type] = writeTile(tile);
    putUnless(json, "entities", entities, QJsonObject());
    putUnless(json, "collision", writeTile(theme.collision), "");
    return json;
}

Theme readTheme(const JsonNode& node, const Project& project)
{
    Theme theme{node["id"].word(), node["name"].text(), node["layers"].texts()};
    if (project.theme(theme.id))
        node["id"].fail(Tr::tr("this is used twice"));
    if (theme.layers.isEmpty() || theme.layers.size() > Theme::mostLayers ||
        theme.layers.removeDuplicates() > 0)
        node["layers"].fail(
            Tr::tr("expected %1").arg(Tr::tr("1 to %1 different names").arg(Theme::mostLayers)));
    for (const JsonNode& look : node["looks"].items())
        theme.looks.append(readThemeLook(look, theme, project));
    for (const QString& type : node["entities"].keys())
        theme.entities[type] = readTile(node["entities"][type]);
    theme.collision = readTile(node["collision"]);
    return theme;
}

} // namespace mapwright
