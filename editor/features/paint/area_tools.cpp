#include "editor/features/paint/area_tools.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/edit/object_geometry.h"
#include "core/grid/shapes.h"

namespace mapwright {

namespace {

/// Above this size, finding the area on every pointer move would cause lag.
constexpr int maxCellsToFillAtOnce = 256 * 256;

} // namespace

bool FillTool::isSmallLevel() const
{
    return level().size.width() * level().size.height() <= maxCellsToFillAtOnce;
}

QString FillTool::hint() const
{
    return hintOf(QStringList(Tr::tr("Shift-click: all matching cells")) + pickHints());
}

QRegion FillTool::areaAt(const Pointer& pointer) const
{
    try {
        Level draft = level();
        const int layerId = inkSettings().layerIn(draft);
        return inkSettings().cellsLike(draft, layerId, pointer.cell(), !pointer.hasShift());
    } catch (const Error&) {
        return {}; // The error is reported when the user paints.
    }
}

QRegion FillTool::hoverCells(const Pointer& pointer)
{
    if (!isSmallLevel())
        return QRect(pointer.cell(), QSize(1, 1));
    const QRegion& mask = workspace().selection().cells();
    return mask.isEmpty() ? areaAt(pointer) : areaAt(pointer) & mask;
}

QRegion FillTool::begin(const Pointer& pointer)
{
    setStampOrigin(pointer.cell());
    if (isSmallLevel()) {
        replace(areaAt(pointer));
        return {};
    }
    const auto fill = [ink = inkSettings(), pointer](Level& filled) {
        const int layerId = ink.layerIn(filled);
        Progress progress(2);
        progress.next();
        const QRegion cells = ink.cellsLike(filled, layerId, pointer.cell(), !pointer.hasShift());
        progress.next();
        ink.apply(filled, cells);
        return layerId;
    };
    if (const std::optional<int> layerId = workspace().resultOfLongEdit(name(), fill))
        workspace().setLayer(*layerId);
    return {};
}

QString ShapeTool::hint() const
{
    return hintOf(QStringList(Tr::tr("Shift: square, circle or straight")) + pickHints());
}

Tool::Options ShapeTool::options() const
{
    return (settings().drawnShape == ToolOptions::DrawnShape::Line ? DrawnShape | Size
                                                                   : DrawnShape) |
           inkOptions();
}

QRegion ShapeTool::shapeTo(const Pointer& pointer) const
{
    const bool isLine = settings().drawnShape == ToolOptions::DrawnShape::Line;
    QPoint span = pointer.cell() - m_start;
    if (pointer.hasShift()) {
        const int longer = std::max(std::abs(span.x()), std::abs(span.y()));
        const auto evened = [&](int length) {
            if (isLine && 2 * std::abs(length) < longer)
                return 0;
            return length < 0 ? -longer : longer;
        };
        span = {evened(span.x()), evened(span.y())};
    }
    if (isLine)
        return shapes::stroke(shapes::brush(settings().size, settings().isRound), m_start,
                              m_start + span);
    const QRect box = QRect::span(m_start, m_start + span);
    const QRegion filled =
        settings().drawnShape == ToolOptions::DrawnShape::Ellipse ? shapes::ellipse(box) : box;
    return settings().isFilled ? filled : shapes::outline(filled);
}

QRegion ShapeTool::hoverCells(const Pointer& pointer)
{
    m_start = pointer.cell();
    setStampOrigin(m_start);
    return shapeTo(pointer);
}

QRegion ShapeTool::begin(const Pointer& pointer)
{
    hoverCells(pointer);
    return drag(pointer);
}

QRegion ShapeTool::drag(const Pointer& pointer)
{
    QRegion cells = shapeTo(pointer);
    replace(cells);
    return cells;
}

QString PickerTool::hint() const
{
    return hintOf({Tr::tr("Click: pick a terrain, tile or entity"), pickHints().constLast()});
}

void PickerTool::press(const Pointer& pointer)
{
    const std::optional<ObjectRef> ref =
        objectAt(legend(), level(), pointer.at, pointer.pixel / 10);
    const MapObject* object = ref && !pointer.isRight() ? findObject(level(), *ref) : nullptr;
    if (object && object->isEntity() && legend().entityType(object->type)) {
        workspace().inks().chooseEntityType(object->type);
        return;
    }
    Pointer picking = pointer;
    picking.modifiers |= Qt::AltModifier;
    CellTool::press(picking);
}

} // namespace mapwright
