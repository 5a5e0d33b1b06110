#pragma once

#include "core/render/level_painter.h"
#include "tests/core/fixtures.h"

namespace mapwright::test {

/// The colour of the tile at the given column and row of a placeSheet().
inline QRgb colourOfPlace(QPoint place)
{
    return qRgb(20 + 25 * place.x(), 20 + 25 * place.y(), 99);
}

/// A sheet of up to 9×9 plain tiles, whose colours encode their positions. Its gutters are
/// transparent.
inline QImage placeSheet(QSize tiles, int side, int margin = 0, int spacing = 0)
{
    QImage sheet(tiles * (side + spacing) + QSize(1, 1) * (2 * margin - spacing),
                 QImage::Format_ARGB32);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    forEachCell(QRect({}, tiles), [&](QPoint place) {
        painter.fillRect(
            QRect(place * (side + spacing) + QPoint(margin, margin), QSize(side, side)),
            QColor(colourOfPlace(place)));
    });
    painter.end();
    return sheet;
}

/// The place in such a sheet that the first level shows at that cell, near its top left corner.
inline QPoint placeShownAt(const Project& project, QPoint cell, qint64 time = 0)
{
    const Level& level = project.levels.first();
    TileArt art(project, level);
    LevelPainter painter(project, level, art);
    painter.setTime(time);
    const QRgb colour =
        painter.render(level.placedLayers(), {cell, cell}, {level.tileSize}).pixel(1, 1);
    return qBlue(colour) == 99 ? QPoint(qRed(colour) / 25, qGreen(colour) / 25) : QPoint(-1, -1);
}

/// A tileset for a placeSheet() of 4×4 tiles of 16 pixels, called `sheet.png`. Its corner set has
/// Brick in the corners that the bits of a tile's number name, and Sand in the others.
inline QByteArray brickAndSandTsx(const QList<int>& leftOut = {})
{
    QString tiles;
    for (int tile = 0; tile < 16; ++tile) {
        const auto corner = [tile](int bit) { return QString::number(1 + (tile >> bit & 1)); };
        if (!leftOut.contains(tile))
            tiles += QString("<wangtile tileid='%1' wangid='0,%2,0,%3,0,%4,0,%5'/>")
                         .arg(QString::number(tile), corner(0), corner(1), corner(2), corner(3));
    }
    return "<tileset name='Yard' tilewidth='16' tileheight='16' tilecount='16' columns='4'>"
           "<image source='sheet.png' width='64' height='64'/>"
           "<wangsets><wangset name='Ground' type='corner' tile='-1'>"
           "<wangcolor name='Sand' color='#ffff00' tile='-1' probability='1'/>"
           "<wangcolor name='Brick' color='#ff0000' tile='-1' probability='1'/>" +
           tiles.toUtf8() + "</wangset></wangsets></tileset>";
}

} // namespace mapwright::test
