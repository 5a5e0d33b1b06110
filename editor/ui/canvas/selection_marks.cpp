#include "editor/ui/canvas/selection_marks.h"

#include "core/edit/object_edits.h"
#include "core/edit/object_summary.h"
#include "core/edit/object_view.h"
#include "core/model/shown_objects.h"
#include "editor/ui/widgets/overlay_painter.h"

#include <QPainter>
#include <QtMath>
#include <span>

namespace mapwright {

namespace {

/// Marks that are written straight into an image, which is far faster than drawing each of them.
class MarkImage {
public:
    MarkImage(const QPainter& painter, const QRectF& visible)
        : m_area(painter.worldTransform().mapRect(visible).toAlignedRect()),
          m_toImage(painter.worldTransform() * QTransform::fromTranslate(-m_area.x(), -m_area.y())),
          m_image(m_area.size(), QImage::Format_ARGB32_Premultiplied)
    {
        m_image.fill(Qt::transparent);
    }

    /// Maps level pixels to the image's.
    const QTransform& toImage() const { return m_toImage; }
    QSize size() const { return m_image.size(); }

    /// Sets the pixels from `left` up to `end`, as far as they are in the image.
    void fillRow(int y, int left, int end, QRgb colour)
    {
        if (y < 0 || y >= m_area.height())
            return;
        auto* line = reinterpret_cast<QRgb*>(m_image.scanLine(y));
        for (int x = std::max(left, 0); x < std::min(end, m_area.width()); ++x)
            line[x] = colour;
    }

    /// `box` is in level pixels.
    void outline(const QRectF& box, QRgb colour)
    {
        const auto pixelAt = [](double at, double scale, double shift, int side) {
            return qRound(std::clamp(at * scale + shift, -2.0, side + 2.0));
        };
        const double zoom = m_toImage.m11();
        const int left = pixelAt(box.left(), zoom, m_toImage.dx(), m_area.width());
        const int top = pixelAt(box.top(), zoom, m_toImage.dy(), m_area.height());
        const int end =
            std::max(left + 1, pixelAt(box.right(), zoom, m_toImage.dx(), m_area.width()));
        const int bottom =
            std::max(top, pixelAt(box.bottom(), zoom, m_toImage.dy(), m_area.height()) - 1);
        fillRow(top, left, end, colour);
        for (int y = top + 1; y < bottom; ++y) {
            fillRow(y, left, left + 1, colour);
            fillRow(y, end - 1, end, colour);
        }
        if (bottom > top)
            fillRow(bottom, left, end, colour);
    }

    void drawOn(QPainter& painter) const
    {
        painter.save();
        painter.setWorldTransform({});
        painter.drawImage(m_area.topLeft(), m_image);
        painter.restore();
    }

private:
    QRect m_area;
    QTransform m_toImage;
    QImage m_image;
};

/// Returns the region's rectangles on the rows from `top` to `bottom`, which a region keeps in
/// order.
std::span<const QRect> rectsOnRows(const QRegion& cells, int top, int bottom)
{
    const QRect* first = std::ranges::lower_bound(cells, top, {}, &QRect::bottom);
    return {first, std::ranges::upper_bound(first, cells.end(), bottom, {}, &QRect::top)};
}

/// Works like QRegion::intersected(), but skips the rows outside `rect`.
QRegion visiblePartOf(const QRegion& cells, const QRect& rect)
{
    if (rect.contains(cells.boundingRect()))
        return cells;
    const std::span<const QRect> rows = rectsOnRows(cells, rect.top(), rect.bottom());
    QRegion part;
    part.setRects(rows.data(), int(rows.size()));
    return part & rect;
}

/// Tints the cell at the middle of each pixel, if it is selected. The level must be orthogonal.
void tintSampledCells(QPainter& painter, const Level& level, const QRegion& cells,
                      const QRectF& visible, QPointF cellOffset, const QColor& tint)
{
    MarkImage image(painter, visible);
    const QTransform toImage = Projection(level).objectsToPixels() *
                               QTransform::fromTranslate(cellOffset.x(), cellOffset.y()) *
                               image.toImage();
    const double scale = toImage.m11();
    const double shift = toImage.dx();
    const QRgb colour = qPremultiply(tint.rgba());
    for (int y = 0; y < image.size().height(); ++y) {
        const int row = qFloor((y + 0.5 - toImage.dy()) / toImage.m22());
        for (const QRect& rect : rectsOnRows(cells, row, row))
            image.fillRow(y, qRound(rect.left() * scale + shift),
                          qRound((rect.right() + 1) * scale + shift), colour);
    }
    image.drawOn(painter);
}

void paintSelectedCells(QPainter& painter, const Workspace& workspace, const QRectF& visible,
                        QPointF cellOffset)
{
    constexpr int maxRectsDrawn = 10'000;
    const Level& level = workspace.level();
    const QRegion& cells = workspace.selection().cells();
    const QColor tint = faded(OverlayPainter::accent, 45);
    const bool isTinted = !workspace.previews().isStroking();
    const bool isSampled = cells.rectCount() > maxRectsDrawn &&
                           level.grid.orientation == Orientation::Orthogonal &&
                           OverlayPainter(painter, level, visible).cellSize() < 2;
    if (isSampled && isTinted)
        tintSampledCells(painter, level, cells, visible, cellOffset, tint);

    OverlayPainter overlay(painter, level, visible);
    overlay.setCellOffset(cellOffset);
    const bool isWhole = cells.rectCount() <= maxRectsDrawn || overlay.cellSize() < 2;
    const QRegion shown = isWhole ? cells : visiblePartOf(cells, overlay.visibleCells());
    if (isTinted && !isSampled)
        overlay.fill(shown, tint);
    overlay.outline(shown, Qt::white, Qt::DashLine);
}

void paintSelectedObject(OverlayPainter& overlay, const ObjectView& view, const MapObject& object)
{
    if (IndexedObjects::isPlain(object) && view.shift().isNull()) {
        const QRect cell(object.cell(), QSize(1, 1));
        if (overlay.cellSize() < 4)
            overlay.fill(cell, QColor(OverlayPainter::accent));
        if (overlay.cellSize() < 4 || !overlay.visibleCells().intersects(cell))
            return;
    }
    if (object.shape == MapObject::Shape::Point)
        overlay.ring(view.centre(object), 9, OverlayPainter::accent);
    else
        overlay.path(view.outline(object), OverlayPainter::accent);
}

void paintSelectedObjects(QPainter& painter, const Level& level, const QList<ObjectRef>& refs,
                          const QRectF& visible)
{
    OverlayPainter overlay(painter, level, visible);
    std::map<int, ObjectView> views;
    for (auto ref = refs.begin(); const MapObject* object : findObjects(level, refs)) {
        if (object)
            paintSelectedObject(
                overlay, views.try_emplace(ref->layer, level, ref->layer).first->second, *object);
        ++ref;
    }
}

/// Smooth outlines are slow to draw, so hundreds of objects in view get plain boxes.
void paintManyObjects(QPainter& painter, const Level& level, const ObjectSummary& summary,
                      const QRectF& visible)
{
    constexpr qsizetype maxOutlines = 100;
    constexpr int ringPixels = 12;
    const QRectF reach = visible + (QMarginsF() + ringPixels / painter.worldTransform().m11());
    QList<ObjectRef> inView;
    for (std::size_t index = 0; index < summary.boxes.size() && inView.size() <= maxOutlines;
         ++index) {
        if (touches(summary.boxes[index], reach))
            inView.append(summary.objects[qsizetype(index)]);
    }
    if (inView.size() <= maxOutlines) {
        paintSelectedObjects(painter, level, inView, visible);
        return;
    }
    MarkImage image(painter, visible);
    for (const QRectF& box : summary.boxes) {
        if (touches(box, reach))
            image.outline(box, OverlayPainter::accent);
    }
    image.drawOn(painter);
}

} // namespace

void paintSelection(QPainter& painter, const Workspace& workspace, const QRectF& visible,
                    QPointF cellOffset)
{
    const LevelSelection& selection = workspace.selection();
    const Level& level = workspace.previews().strokeLevel();
    if (!selection.cells().isEmpty())
        paintSelectedCells(painter, workspace, visible, cellOffset);
    if (!selection.hasManyObjects()) {
        paintSelectedObjects(painter, level, selection.objects(), visible);
    } else if (const ObjectSummary* summary = selection.summary()) {
        const QTransform toPixels = Projection(level).objectsToPixels();
        const QPointF shift = toPixels.map(selection.dragShift()) - toPixels.map(QPointF());
        painter.save();
        painter.translate(shift);
        paintManyObjects(painter, level, *summary, visible.translated(-shift));
        painter.restore();
    }
}

} // namespace mapwright
