#include "editor/ui/canvas/overlays.h"

#include "core/autotile/autotiler.h"
#include "core/grid/shapes.h"
#include "core/model/paint_index.h"
#include "editor/ui/canvas/object_marks.h"

#include <QtMath>

namespace mapwright {

namespace {

constexpr QRgb paintColour = 0xffffc94a;
constexpr QRgb keptColour = 0xff58e07c;
constexpr QRgb discardedColour = 0xffff5555;

/// Returns the number of cells per sample, so that the work depends on the screen size and not on
/// the level size.
int sampleStride(const OverlayPainter& overlay)
{
    return qCeil(2 / overlay.cellSize());
}

void paintMasks(OverlayPainter& overlay, const Workspace& workspace, const QRect& cells)
{
    const Level& level = workspace.previews().shownLevel();
    const auto* terrain = level.content<TerrainLayer>(workspace.layerId());
    terrain = terrain ? terrain : level.content<TerrainLayer>(level.baseLayers.terrain);
    if (!terrain || overlay.cellSize() < 16)
        return;
    const Raster<qint16> masks = Autotiler(workspace.project(), level).masks(*terrain, cells);
    const int pixelSize = std::clamp(qRound(overlay.cellSize() * 0.35), 7, 18);
    forEachCell(cells, [&](QPoint cell) {
        // Most cells are joined on all sides. Drawing them faintly makes the edges stand out.
        overlay.setOpacity(masks[cell] == 255 ? 0.25 : 1);
        if (masks[cell] >= 0)
            overlay.label(middleOf(cell), QString::number(masks[cell]), pixelSize);
    });
    overlay.setOpacity(1);
}

void paintHandEdits(OverlayPainter& overlay, const Level& level, const QRect& cells)
{
    const int stride = sampleStride(overlay);
    Raster<quint8> samples(QRect(cells.topLeft() / stride, cells.bottomRight() / stride));
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* terrain = layer.as<TerrainLayer>()) {
            forEachCell(samples.bounds(), [&](QPoint sample) {
                samples[sample] |= quint8(terrain->paint.at(sample * stride) != Cell::untouched());
            });
        } else if (const FilledLayer* filled =
                       level.fill ? findBy(level.fill->layers, &FilledLayer::layer, layer.id)
                                  : nullptr;
                   filled && layer.as<TileLayer>()) {
            forEachCell(samples.bounds(), [&](QPoint sample) {
                samples[sample] |= quint8(filled->isHandWork(
                    sample * stride, layer.as<TileLayer>()->tiles.at(sample * stride)));
            });
        } else if (const auto* objects = layer.as<ObjectLayer>()) {
            for (const MapObject* object : paintNear(*objects, {cells})) {
                if (object->isEntity() && cells.contains(object->cell()))
                    overlay.ring(middleOf(object->cell()), overlay.cellSize() * 0.7, paintColour);
            }
        }
    });
    const QRegion painted = shapes::fromMask(samples);
    for (const QRect& rect : painted) {
        const QRect block(rect.topLeft() * stride, rect.size() * stride);
        overlay.fill(block, faded(paintColour, 60));
        overlay.fill(block, QBrush(faded(paintColour, 200), Qt::Dense7Pattern));
    }
    if (stride == 1)
        overlay.outline(painted, paintColour);
}

void paintFrameMarks(OverlayPainter& overlay, const FrameMarks& marks)
{
    overlay.fill(marks.kept, faded(keptColour, 70));
    overlay.outline(marks.kept, keptColour);
    overlay.fill(marks.discarded, faded(discardedColour, 60));
    overlay.fill(marks.discarded, QBrush(discardedColour, Qt::DiagCrossPattern));
    overlay.outline(marks.discarded, discardedColour, Qt::DashLine);
    const double length = std::max(1.5, 12 / overlay.cellSize());
    for (const FrameMarks::Arrow& arrow : marks.arrows) {
        const QPointF from = QRectF(arrow.cells).center();
        overlay.arrow(from, from + QPointF(arrow.direction) * length, paintColour);
    }
}

} // namespace

void paintOverlays(OverlayPainter& overlay, const Workspace& workspace)
{
    const ViewOptions& view = workspace.view();
    const QRect cells = overlay.visibleCells() & workspace.level().bounds();
    if (cells.isEmpty())
        return;
    if (view.showsGrid) {
        overlay.grid(cells, QColor(0, 0, 0, 150));
        overlay.grid(cells, QColor(255, 255, 255, 40));
    }
    if (view.mode == ViewOptions::Mode::Masks)
        paintMasks(overlay, workspace, cells);
    if (const FrameMarks* marks = workspace.previews().frameMarks()) {
        paintFrameMarks(overlay, *marks);
        return;
    }
    paintPointFields(overlay, workspace.level().properties, {}, std::nullopt);
    if (const Layer* layer = workspace.layer())
        paintPointFields(overlay, layer->properties, {}, std::nullopt);
    if (view.showsPaint && !workspace.prefab())
        paintHandEdits(overlay, workspace.previews().strokeLevel(), cells);
}

} // namespace mapwright
