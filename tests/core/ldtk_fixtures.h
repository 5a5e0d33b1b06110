#pragma once

#include "core/formats/files.h"
#include "core/render/level_painter.h"
#include "tests/core/tiled_fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QPainter>

namespace mapwright::test {

/// LDtk's public samples. They are not part of the project, so tests skip if they are missing.
inline QDir ldtkSamplesFolder()
{
    return QDir::cleanPath(projectFolder().filePath("../shared/ldtk-samples"));
}

inline QJsonValue readJsonFile(const QString& path)
{
    return QJsonDocument::fromJson(readFile(path)).object();
}

/// Returns the first element of an array whose `key` has that value.
inline QJsonValue elementWith(const QJsonValue& array, const QString& key, const QJsonValue& value)
{
    for (const QJsonValue element : array.toArray()) {
        if (element[key] == value)
            return element;
    }
    return {};
}

inline QJsonValue ldtkLayer(const QJsonValue& level, const QString& name)
{
    return elementWith(level["layerInstances"], "__identifier", name);
}

/// Returns the values of `key` at any depth.
inline QJsonArray valuesOfKey(const QJsonValue& json, const QString& key)
{
    QJsonArray found;
    const auto search = [&](const QJsonValue& inner) {
        for (const QJsonValue value : valuesOfKey(inner, key))
            found.append(value);
    };
    if (!json[key].isUndefined())
        found.append(json[key]);
    for (const QJsonValue member : json.toObject())
        search(member);
    for (const QJsonValue element : json.toArray())
        search(element);
    return found;
}

/// Returns `json` with `value` for each `key` at any depth.
inline QJsonValue withEach(const QJsonValue& json, const QString& key, const QJsonValue& value)
{
    QJsonArray array;
    for (const QJsonValue element : json.toArray())
        array.append(withEach(element, key, value));
    QJsonObject object = json.toObject();
    for (auto member = object.begin(); member != object.end(); ++member)
        *member = member.key() == key ? value : withEach(*member, key, value);
    if (json.isObject())
        return object;
    return json.isArray() ? array : json;
}

/// Draws the tiles of a project's first level as a loader does, from the JSON alone.
inline QImage pictureOfLdtk(const QString& path)
{
    const QJsonValue project = readJsonFile(path);
    const QJsonValue level = project["levels"][0];
    QImage picture(level["pxWid"].toInt(), level["pxHei"].toInt(), QImage::Format_RGB32);
    picture.fill(Qt::black);
    QPainter painter(&picture);
    QJsonArray layers = level["layerInstances"].toArray();
    while (!layers.isEmpty()) {
        const QJsonValue layer = layers.takeAt(layers.size() - 1);
        const QJsonValue tileset =
            elementWith(project["defs"]["tilesets"], "uid", layer["__tilesetDefUid"]);
        if (!layer["visible"].toBool() || !tileset.isObject())
            continue;
        const QImage sheet = QImage(QFileInfo(path).dir().filePath(tileset["relPath"].toString()))
                                 .convertToFormat(QImage::Format_ARGB32);
        const int side = tileset["tileGridSize"].toInt();
        for (const QJsonValue tile :
             layer[layer["__type"] == "Tiles" ? "gridTiles" : "autoLayerTiles"].toArray()) {
            painter.setOpacity(layer["__opacity"].toDouble() * tile["a"].toDouble());
            painter.drawImage(
                tile["px"][0].toInt() + layer["__pxTotalOffsetX"].toInt(),
                tile["px"][1].toInt() + layer["__pxTotalOffsetY"].toInt(),
                sheet.copy(tile["src"][0].toInt(), tile["src"][1].toInt(), side, side)
                    .mirrored((tile["f"].toInt() & 1) != 0, (tile["f"].toInt() & 2) != 0));
        }
    }
    return picture;
}

/// Returns the number of pixels in which the first level, without its entities, differs from that
/// of an LDtk file by more than rounding.
inline int pixelsUnlikeLdtk(const Project& project, const QString& path)
{
    Level level = project.levels.first();
    level.layer(level.baseLayers.entities)->visible = false;
    const QImage expected = pictureOfLdtk(path);
    QImage shown = expected;
    shown.fill(Qt::black);
    QPainter(&shown).drawImage(0, 0, renderLevel(project, level));
    int count = 0;
    forEachCell(expected.rect(), [&](QPoint at) {
        const QRgb a = expected.pixel(at);
        const QRgb b = shown.pixel(at);
        count += int(std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                               std::abs(qBlue(a) - qBlue(b))}) > 4);
    });
    return count;
}

} // namespace mapwright::test
