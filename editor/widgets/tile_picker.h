#pragma once

#include "core/model/project.h"

#include <QWidget>

class QComboBox;

namespace mapwright {

/// Shows a tileset at a zoom of choice. A drag picks a block of tiles; Ctrl adds or removes single
/// ones, and the arrow keys move the pick.
class TilePicker : public QWidget {
    Q_OBJECT

public:
    explicit TilePicker(const QList<Tileset>& tilesets);

    void showTileset(int id);
    /// From the origin, with holes where a tile was not picked.
    Raster<TileRef> picked() const;

signals:
    void pickChanged();

private:
    class Sheet;

    Sheet* m_sheet;
    QComboBox* m_tilesetBox;
};

} // namespace mapwright
