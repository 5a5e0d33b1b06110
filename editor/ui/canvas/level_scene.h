#pragma once

#include "editor/document/workspace.h"
#include "editor/ui/canvas/chunk_cache.h"

#include <QElapsedTimer>
#include <QGraphicsScene>
#include <QTimer>

namespace mapwright {

/// The level that the workspace shows, with one item per LayerStack. Scene coordinates are level
/// pixels.
class LevelScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit LevelScene(Workspace& workspace);

    /// See ChunkCache.
    void beginFrame(bool isOnScreen) { m_cache.beginFrame(isOnScreen); }
    bool endFrame() { return m_cache.endFrame(); }

    void setViewCentre(QPointF centre);
    /// Returns how far the layer is shifted by the preview of parallax, if that is on.
    QPointF shiftOf(const PlacedLayer& placed) const;

private:
    class LayerItem;

    void sync();
    void paintStack(QPainter& painter, const LayerStack& stack, const QRectF& exposed);

    Workspace& m_workspace;
    ChunkCache m_cache;
    QList<LayerItem*> m_items;
    QPointF m_viewCentre;
    QElapsedTimer m_clock;
    /// Runs only while an animated tile is in view.
    QTimer m_nextFrame;
};

} // namespace mapwright
