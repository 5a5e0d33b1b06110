#pragma once

#include "core/model/project.h"

#include <QWidget>

class QComboBox;

namespace mapwright {

class TileSheet;

/// Shows a tileset at a selectable zoom. A drag selects a block of tiles, Ctrl adds or removes
/// single tiles, and the arrow keys move the selection.
class TilePicker : public QWidget {
    Q_OBJECT

public:
    /// Initially, small tiles are enlarged up to `defaultSide` pixels and large tiles are reduced.
    explicit TilePicker(const QList<Tileset>& tilesets, int defaultSide = 16);

    /// Replaces the tilesets. Keeps the shown tileset and the selection if possible.
    void setTilesets(const QList<Tileset>& tilesets);
    /// Reloads the image at `path`.
    void reloadImage(const QString& path);

    void showTileset(int id);
    int tilesetId() const;

    /// Returns the selected tiles, starting at the origin, with holes for unselected tiles.
    Raster<TileRef> picked() const;
    /// Returns the selected tiles row by row, without holes.
    QList<TileRef> pickedTiles() const;
    /// Selects those of `tiles` that are in the shown tileset. Emits no signal.
    void setPicked(const QList<TileRef>& tiles);

    /// Returns whether the selection was last changed with the mouse and no key.
    bool wasPlainClick() const;
    TileSheet& sheet() const { return *m_sheet; }

signals:
    void pickChanged();
    void tilesetChanged();

private:
    void showChosen();

    QList<Tileset> m_tilesets;
    int m_defaultSide;
    QComboBox* m_tilesetBox;
    QComboBox* m_zoomBox;
    TileSheet* m_sheet;
};

} // namespace mapwright
