#pragma once

#include "core/model/project.h"

#include <QDialog>

class QListWidget;

namespace mapwright {

/// Asks which of a level's tile layers and tiles cannot be walked through.
class BlockingDialog : public QDialog {
    Q_OBJECT

public:
    BlockingDialog(QWidget& parent, const Project& project, const Level& level);

    Blocking blocking() const;

private:
    void listLayers(const Level& level);
    void listTiles(const Project& project, const Level& level);

    QListWidget* m_layers;
    QListWidget* m_tiles;
    /// The layer ids and the tiles, in row order.
    QList<int> m_layerIds;
    QList<TileRef> m_tileRefs;
};

} // namespace mapwright
