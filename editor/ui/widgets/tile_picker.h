#pragma once

#include "core/model/project.h"

#include <QWidget>

class QComboBox;

namespace mapwright {

class TileSheet;

/// Shows a tileset at a zoom of choice. A drag picks a block of tiles; Ctrl adds or removes single
/// ones, and the arrow keys move the pick.
class TilePicker : public QWidget {
    Q_OBJECT

public:
    /// At first, small tiles are enlarged up to `defaultSide` pixels and large ones are shrunk.
    explicit TilePicker(const QList<Tileset>& tilesets, int defaultSide = 16);

    /// The tileset on show and the pick stay, if they can.
    void setTilesets(const QList<Tileset>& tilesets);
    /// Reads that image anew.
    void reloadImage(const QString& path);

    void showTileset(int id);
    int tilesetId() const;

    /// From the origin, with holes where a tile was not picked.
    Raster<TileRef> picked() const;
    /// The same without the holes, row by row.
    QList<TileRef> pickedTiles() const;
    /// Picks those of them that are in the tileset on show, without a signal.
    void setPicked(const QList<TileRef>& tiles);

    /// Whether the pick was last changed by the mouse alone, with no key.
    bool wasPlainClick() const;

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
