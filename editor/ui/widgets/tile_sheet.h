#pragma once

#include "core/render/tile_art.h"

#include <QWidget>

class QComboBox;
class QWheelEvent;

namespace mapwright {

/// Creates a combo box of zoom levels. The item data are percentages.
QComboBox* zoomBox();
/// If Ctrl is down, accepts the event and steps through a box made by zoomBox().
void zoomByWheel(QComboBox& box, QWheelEvent& event);

/// Returns one step in the direction of an arrow key, or a null point for any other key.
QPoint arrowStep(int key);

/// Returns the background brush for the transparent parts of art.
QBrush checkerboard();

/// The tile grid inside a TilePicker. An atlas keeps its columns. A collection's tiles are fitted
/// into squares, with as many per row as fit.
class TileSheet : public QWidget {
    Q_OBJECT

public:
    explicit TileSheet(QComboBox& zoomBox);

    const Tileset& tileset() const { return m_tileset; }
    void setTileset(const Tileset& tileset);
    void reloadImage(const QString& path);

    Raster<TileRef> picked() const;
    void setPicked(const QList<TileRef>& tiles);
    bool wasPlainClick() const { return m_wasPlainClick; }

    /// Draws over each tile. `box` is the tile's picture in the widget.
    using Decorator = std::function<void(QPainter& painter, int index, const QRectF& box)>;
    /// Gets each position of a drag, in fractions of a tile's picture. It replaces picking.
    using Dragger = std::function<void(int index, QPointF fraction, const QMouseEvent& event)>;
    /// Either may be null.
    void setOverlay(Decorator decorator, Dragger dragger = {});

signals:
    void pickChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRect places() const;
    /// Returns the size of a tile plus the line next to it.
    QSize pitch() const;
    /// Returns the grid position nearest to `position`.
    QPoint placeAt(QPoint position) const;
    /// Returns a null tile for a position after the last tile.
    TileRef tileAt(QPoint place) const;
    /// Returns the box of a place, and the part of it that the tile's picture fills.
    QRect boxAt(QPoint place) const;
    QRect pictureAt(QPoint place);
    void paintTile(QPainter& painter, QPoint place);
    void dragOver(QPointF position, const QMouseEvent& event);
    void arrange();

    QComboBox& m_zoomBox;
    Tileset m_tileset;
    std::optional<TileArt> m_art;
    /// The tiles' indexes, row by row.
    QList<int> m_order;
    int m_columns = 1;
    Decorator m_decorator;
    Dragger m_dragger;
    QRegion m_picked;
    QRegion m_before;
    QPoint m_anchor;
    QPointF m_lastPosition;
    bool m_wasPlainClick = false;
};

} // namespace mapwright
