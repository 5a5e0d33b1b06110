#pragma once

#include "core/render/tile_art.h"

#include <QWidget>

namespace mapwright {

/// Shows part of a level with a dialog's choices applied. Dragging pans the view.
class LevelPreview : public QWidget {
    Q_OBJECT

public:
    LevelPreview();

    void setLevel(const Project& project, int levelId);
    /// Centres the view on the cell and draws a ring around it.
    void highlightCell(QPoint cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Project m_project;
    Level m_level;
    std::optional<TileArt> m_art;
    /// The centre of the view, in cells.
    QPointF m_middle;
    std::optional<QPoint> m_ringed;
    QPointF m_grip;
};

} // namespace mapwright
