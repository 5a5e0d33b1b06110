#include "core/formats/export_json.h"

#include "core/formats/object_json.h"
#include "core/formats/tile_data.h"
#include "core/model/limits.h"

namespace mapwright {

QStringList exportPresetNames()
{
    return {"tiled", "phaser", "godot", "unity", "libgdx", "excalibur", "melonjs"};
}

QStringList exportTilesetsNames()
{
    return {"auto", "embedded", "external"};
}

QStringList exportCollisionNames()
{
    return {"auto", "layer", "rectangles", "none"};
}

QJsonObject writeExportSettings(const ExportSettings& settings, const QDir& folder)
{
    QJsonObject json{{"path", writePath(settings.path, folder)},
                     {"encoding", encodingNames()[int(settings.encoding)]},
                     {"scale", settings.scale}};
    const auto putChoice = [&](const QString& key, auto value, const QStringList& names) {
        putUnless(json, key, names[int(value)], names.first());
    };
    putChoice("preset", settings.preset, exportPresetNames());
    putChoice("tilesets", settings.tilesets, exportTilesetsNames());
    putChoice("collision", settings.collision, exportCollisionNames());
    putUnless(json, "copyImages", settings.copiesImages, false);
    return json;
}

ExportSettings readExportSettings(const JsonNode& node, const QDir& folder)
{
    if (!node.exists())
        return {};
    ExportSettings settings{readPath(node["path"], folder),
                            node["encoding"].oneOf<Encoding>(encodingNames()),
                            node["scale"].number(limits::leastScale, limits::greatestScale)};
    const auto readChoice = [&]<typename Enum>(const QString& key, Enum& value,
                                               const QStringList& names) {
        if (const JsonNode choice = node[key]; choice.exists())
            value = choice.oneOf<Enum>(names);
    };
    readChoice("preset", settings.preset, exportPresetNames());
    readChoice("tilesets", settings.tilesets, exportTilesetsNames());
    readChoice("collision", settings.collision, exportCollisionNames());
    settings.copiesImages = node["copyImages"].flagOr(false);
    return settings;
}

} // namespace mapwright
