#include "editor/features/paint/brush_tools.h"

#include "core/base/error.h"
#include "core/edit/clip_edits.h"
#include "core/edit/in_place_run.h"
#include "core/edit/layer_edits.h"
#include "core/edit/terrain_edits.h"
#include "core/grid/shapes.h"
#include "core/model/projection.h"
#include "editor/ui/tools/brush_tool.h"

namespace mapwright {

QString TerrainTool::hint() const
{
    return wangBrush() ? hintOf({Tr::tr("Ctrl: one corner or edge"), BrushTool::hint()})
                       : BrushTool::hint();
}

void TerrainTool::addSpot(const WangBrush& wang, const Pointer& pointer)
{
    const QPointF pixel = Projection(level()).objectsToPixels().map(pointer.at) -
                          level().placedLayer(workspace().layerId()).offset;
    if (const WangBrush::Spot spot = wang.spotNear(level(), pointer.cell(), pixel);
        !m_spots.contains(spot))
        m_spots.append(spot);
}

QRegion TerrainTool::hoverCells(const Pointer& pointer)
{
    m_spots.clear();
    const std::optional<WangBrush> wang = wangBrush();
    if (!wang || !pointer.hasControl())
        return BrushTool::hoverCells(pointer);
    addSpot(*wang, pointer);
    return QRect(pointer.cell(), pointer.cell());
}

QRegion TerrainTool::drag(const Pointer& pointer)
{
    const std::optional<WangBrush> wang = wangBrush();
    if (!wang || m_spots.isEmpty())
        return BrushTool::drag(pointer);
    addSpot(*wang, pointer);
    replace({});
    return QRect(pointer.cell(), pointer.cell());
}

int TerrainTool::apply(Level& draft, const QRegion& cells) const
{
    const std::optional<WangBrush> wang = wangBrush();
    if (!wang || m_spots.isEmpty())
        return BrushTool::apply(draft, cells);
    const int layerId = inkSettings().layerIn(draft);
    wang->paint(draft, layerId, m_spots);
    return layerId;
}

QString StampTool::hint() const
{
    const QString hint = hintOf({BrushTool::hint(), Tr::tr("X, Y: flip"), Tr::tr("Z: rotate")});
    return level().hasTerrainLayer() ? hintOf({hint, Tr::tr("Ctrl+R: repeat everywhere")}) : hint;
}

Tool::Options StampTool::options() const
{
    return settings().brush.scatters ? Size | inkOptions() : inkOptions();
}

void StampTool::startAt(QPoint cell)
{
    const QSize size = workspace().inks().stamp().size();
    setStampOrigin(cell - QPoint((size.width() - 1) / 2, (size.height() - 1) / 2));
}

QRegion StampTool::trail(QPoint from, QPoint to) const
{
    const Clip& stamp = workspace().inks().stamp();
    if (settings().brush.scatters || stamp.isEmpty())
        return BrushTool::trail(from, to);
    const QSize size = stamp.size();
    const auto copyAt = [&](QPoint cell) {
        const QPointF offset = cell - stampOrigin();
        return QPoint(qFloor(offset.x() / size.width()), qFloor(offset.y() / size.height()));
    };
    QRegion covered;
    for (const QPoint copy : shapes::line(copyAt(from), copyAt(to)))
        covered += stamp.cells.translated(
            stampOrigin() + QPoint(copy.x() * size.width(), copy.y() * size.height()));
    return covered;
}

int EraserTool::apply(Level& draft, const QRegion& cells) const
{
    const Layer* current = workspace().layer();
    if (!current || current->as<GroupLayer>() || current->as<ImageLayer>())
        throw Error(Tr::tr("Choose a terrain, tile or object layer to erase on."));
    const int layerId = layerToEdit(draft, current->kind(), current->id);
    if (auto* terrain = draft.content<TerrainLayer>(layerId); terrain && settings().keepsGround)
        eraseFeatures(*terrain, brush().reach(draft, cells));
    else
        deleteCells(legend(), draft, {layerId}, brush().reach(draft, cells));
    return layerId;
}

int RevertTool::apply(Level& draft, const QRegion& cells) const
{
    // Locked and hidden layers stay as they are.
    const Level::BaseLayers all = draft.baseLayers;
    if (!editableLayers(draft).contains(all.entities))
        draft.baseLayers.entities = 0;
    if (draft.layer(all.terrain))
        layerToEdit(draft, Layer::Kind::Terrain, all.terrain);
    revertToBase(draft, brush().reach(draft, cells));
    draft.baseLayers = all;

    return workspace().layerId();
}

void RevertTool::release(const Pointer& pointer)
{
    // This draws the recipe's whole area again, which is too slow for each move.
    if (level().fill && workspace().previews().isStroking()) {
        workspace().previews().extendStroke([&](Level& draft) {
            layerToEdit(draft, Layer::Kind::Tile, draft.fill->style.layer);
            revertToFill(workspace().project(), draft, brush().reach(draft, stroked()));
        });
    }
    BrushTool::release(pointer);
}

void RevertTool::paint(OverlayPainter& overlay) const
{
    if (level().fill && workspace().previews().isStroking())
        overlay.fill(stroked(), faded(OverlayPainter::accent, 70));
    BrushTool::paint(overlay);
}

} // namespace mapwright
