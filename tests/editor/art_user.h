#pragma once

#include "editor/features/art/sheet_view.h"
#include "tests/core/sheet_fixtures.h"
#include "tests/editor/user.h"

/// What a user does in the dialogs about art.
namespace mapwright::test {

/// Saves a placeSheet() as `sheet.png`, and returns its path.
inline QString saveSheet(const User& user, QSize tiles, int side = 16, int gutter = 0)
{
    placeSheet(tiles, side, gutter, gutter).save(user.file("sheet.png"));
    return user.file("sheet.png");
}

inline void dropAndAnswer(User& user, const QString& path, const User::Action& answer)
{
    user.inDialogs([&] { user.drop(path); }, {answer});
    QCoreApplication::processEvents();
}

inline void dragOverSheet(User& user, const QRect& places)
{
    auto& view = user.control<SheetView>("Sheet");
    const auto middle = [&](QPoint place) {
        return view.pixelsOf({place, place}).center().toPoint();
    };
    user.holdOn(view, middle(places.topLeft()));
    user.moveOn(view, middle(places.bottomRight()));
    user.letGo();
}

inline void giveBlock(User& user, const QString& target, const QRect& places)
{
    user.clickRow("What to draw", target);
    dragOverSheet(user, places);
}

/// Draws walls with the tile at (1, 2) of a new sheet of 4×4 tiles.
inline void bringWallTile(User& user)
{
    dropAndAnswer(user, saveSheet(user, {4, 4}), [&] {
        giveBlock(user, "Wall", {1, 2, 1, 1});
        user.clickButton("Use this art");
    });
}

/// In a dialog's tile picker, which shows tiles of 16 pixels twice as large.
inline void clickDialogTile(User& user, QPoint place, Qt::KeyboardModifiers modifiers = {})
{
    user.holdOn(user.control("Tiles"), place * 33 + QPoint(16, 16), modifiers);
    user.letGo();
}

/// What the canvas shows in the middle of that cell.
inline QRgb colourOnCanvas(const User& user, QPoint cell)
{
    return user.canvas().viewport()->grab().toImage().pixel(user.onScreen(cell));
}

} // namespace mapwright::test
