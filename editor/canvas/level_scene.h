#pragma once

#include "editor/canvas/chunk_cache.h"
#include "editor/document/workspace.h"

#include <QGraphicsScene>

namespace mapwright {

/// The workspace's shown level, as one item for each layer. Scene coordinates are cells.
class LevelScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit LevelScene(Workspace& workspace);

private:
    class LayerItem;

    void sync();

    Workspace& m_workspace;
    ChunkCache m_cache;
    QList<LayerItem*> m_items;
};

} // namespace mapwright
