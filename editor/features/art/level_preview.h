#pragma once

#include "core/render/tile_art.h"

#include <QWidget>

namespace mapwright {

/// A part of a level as a dialog's choices would make it look. A drag shows other parts.
class LevelPreview : public QWidget {
    Q_OBJECT

public:
    LevelPreview();

    void setLevel(const Project& project, int levelId);
    /// Brings the cell to the middle, and rings it.
    void pointOut(QPoint cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Project m_project;
    Level m_level;
    std::optional<TileArt> m_art;
    /// In cells.
    QPointF m_middle;
    std::optional<QPoint> m_ringed;
    QPointF m_grip;
};

} // namespace mapwright
