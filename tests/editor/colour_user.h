#pragma once

#include "core/grid/shapes.h"
#include "tests/editor/user.h"

#include <QPainter>
#include <QStatusBar>

/// A sheet of four loud colours, which can be told apart on the canvas among any art and marks.
namespace mapwright::test {

/// The tiles of the sheet, which has two columns.
enum class Loud { Red, Green, Blue, Magenta };

inline QColor colourOf(Loud tile)
{
    return QList<QColor>{Qt::red, Qt::green, Qt::blue, Qt::magenta}.at(int(tile));
}

/// The tile's place in the sheet, as User::pickTiles() takes it.
inline QRect placeOf(Loud tile)
{
    return {int(tile) % 2, int(tile) / 2, 1, 1};
}

/// Saves it as `loud.png`, with tiles of 16 pixels.
inline void saveLoudSheet(const User& user)
{
    QImage sheet(32, 32, QImage::Format_RGB32);
    QPainter painter(&sheet);
    for (const Loud tile : {Loud::Red, Loud::Green, Loud::Blue, Loud::Magenta})
        painter.fillRect(QRect(placeOf(tile).topLeft() * 16, QSize(16, 16)), colourOf(tile));
    painter.end();
    QVERIFY(sheet.save(user.file("loud.png")));
}

/// Adds it as a tileset, and hides the marks of the checks.
inline void bringLoudTiles(User& user)
{
    saveLoudSheet(user);
    writeFile(user.file("loud.tsx"),
              "<tileset name='Loud' tilewidth='16' tileheight='16' tilecount='4' columns='2'>"
              "<image source='loud.png' width='32' height='32'/></tileset>");
    user.drop(user.file("loud.tsx"));
    QTRY_COMPARE(user.project().tilesets.last().name, "Loud");
    user.choose("view.checks");
}

inline void pickLoudTiles(User& user, const QRect& places, const QString& panel = "tiles")
{
    user.pick(panel + "/Tileset", "Loud");
    user.pickTiles(places, {}, panel);
}

/// What the canvas shows with the mouse away from it, and so without a tool's ghost.
inline QImage canvasPicture(User& user)
{
    user.moveOn(*user.window().statusBar(), {4, 4});
    QCoreApplication::processEvents();
    return user.canvas().viewport()->grab().toImage();
}

/// The cells in whose middle the canvas shows that tile, perhaps under a faint mark.
inline QRegion cellsShowing(User& user, Loud tile)
{
    const QImage picture = canvasPicture(user);
    const QColor wanted = colourOf(tile);
    Raster<quint8> mask(user.level().size);
    forEachCell(mask.bounds(), [&](QPoint cell) {
        const QColor seen = picture.pixelColor(user.onScreen(cell));
        mask[cell] =
            std::max({std::abs(seen.red() - wanted.red()), std::abs(seen.green() - wanted.green()),
                      std::abs(seen.blue() - wanted.blue())}) < 40;
    });
    return shapes::fromMask(mask);
}

inline QRegion regionOf(const QList<QPoint>& cells)
{
    QRegion region;
    for (const QPoint cell : cells)
        region += QRect(cell, cell);
    return region;
}

/// Those of `cells` whose neighbour at `step` is one of `others`.
inline QRegion nextTo(const QRegion& cells, QPoint step, const QRegion& others)
{
    return cells & others.translated(-step);
}

} // namespace mapwright::test

/// Compares regions by their cells, however they were put together.
#define COMPARE_CELLS(actual, expected) QCOMPARE((actual) ^ QRegion(expected), QRegion())
