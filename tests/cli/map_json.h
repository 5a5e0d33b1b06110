#pragma once

#include "tests/cli/workspace.h"

#include <QImage>

/// Helpers for inspecting exported TMJ files.
namespace mapwright::test {

inline QJsonValue mapIn(const Workspace& here, const QString& name)
{
    return QJsonDocument::fromJson(here.read(name)).object();
}

/// The first item of that name; undefined if there is none.
inline QJsonValue itemNamed(const QJsonValue& list, const QString& name)
{
    for (const QJsonValue item : list.toArray()) {
        if (item["name"] == name)
            return item;
    }
    return QJsonValue::Undefined;
}

inline QJsonValue propertyOf(const QJsonValue& owner, const QString& name)
{
    return itemNamed(owner["properties"], name)["value"];
}

/// A row of tiles of 16×16 pixels in those colours.
inline void writeSheet(const QString& path, const QList<QRgb>& colours)
{
    QImage sheet(int(colours.size()) * 16, 16, QImage::Format_ARGB32);
    forEachCell(sheet.rect(), [&](QPoint at) { sheet.setPixel(at, colours[at.x() / 16]); });
    QFileInfo(path).dir().mkpath(".");
    QVERIFY(sheet.save(path));
}

inline const QList<QRgb> fourColours{0xffff0000, 0xff00ff00, 0xff0000ff, 0xffff00ff};

/// A map of 2×1 cells with that content.
inline QByteArray smallMap(const QByteArray& content, const QByteArray& attributes = {})
{
    return "<map orientation='orthogonal' width='2' height='1' tilewidth='16' tileheight='16' " +
           attributes + '>' + content + "</map>";
}

/// An embedded tileset of four tiles.
inline QByteArray fourTiles(const QByteArray& image = "source='four.png'",
                            const QByteArray& tiles = {})
{
    return "<tileset firstgid='1' name='four' tilewidth='16' tileheight='16'><image " + image +
           "/>" + tiles + "</tileset>";
}

inline QByteArray layerWith(const QByteArray& numbers, const QByteArray& attributes = "name='a'")
{
    return "<layer " + attributes + " width='2' height='1'><data encoding='csv'>" + numbers +
           "</data></layer>";
}

} // namespace mapwright::test
