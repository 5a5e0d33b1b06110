#include "editor/ui/tools/cell_tool.h"

#include "core/autotile/autotiler.h"
#include "core/edit/layer_edits.h"

namespace mapwright {

QStringList CellTool::pickHints()
{
    return {Tr::tr("Alt-click: pick"), Tr::tr("Right-drag: capture a stamp")};
}

Tool::Options CellTool::inkOptions() const
{
    return usesStamp() ? Symmetry | Density | Tiles : Symmetry | Density;
}

Brush CellTool::brush() const
{
    Brush brush = settings().brush;
    brush.seed = m_seed;
    brush.mask = workspace().selection().cells();
    return brush;
}

std::optional<WangBrush> CellTool::wangBrush() const
{
    const std::optional<WangInk>& ink = workspace().inks().wang();
    if (!ink || usesStamp())
        return std::nullopt;
    return WangBrush{*workspace().project().tileset(ink->tileset), ink->set, ink->colour,
                     workspace().selection().cells(), m_seed};
}

InkSettings CellTool::inkSettings() const
{
    return {legend(),
            brush(),
            usesStamp() ? std::optional(workspace().inks().stamp()) : std::nullopt,
            m_stampOrigin,
            settings().overridesAutotiles,
            workspace().inks().terrain(),
            workspace().layerId(),
            wangBrush()};
}

int CellTool::apply(Level& draft, const QRegion& cells) const
{
    return inkSettings().apply(draft, cells);
}

void CellTool::extend(const QRegion& cells)
{
    // The start of a Wang stroke is painted again as the stroke grows, or a road would begin with a
    // junction.
    constexpr int repaintedSide = 12;
    const QSize size = (m_stroked += cells).boundingRect().size();
    if (acceptsInk(Ink::Terrain) && wangBrush() &&
        std::max(size.width(), size.height()) <= repaintedSide) {
        replace(m_stroked);
        return;
    }
    workspace().previews().extendStroke(
        [&](Level& draft) { m_changedLayer = apply(draft, cells); });
}

void CellTool::replace(const QRegion& cells)
{
    workspace().previews().replaceStroke(
        [&](Level& draft) { m_changedLayer = apply(draft, cells); });
}

void CellTool::press(const Pointer& pointer)
{
    workspace().previews().hideGhost();
    if (pointer.isRight()) {
        m_state = State::Capturing;
        m_captureStart = pointer.cell();
        move(pointer);
    } else if (pointer.hasAlt()) {
        pick(pointer.cell());
    } else {
        m_state = State::Painting;
        m_changedLayer = 0;
        m_stroked = {};
        m_outline = begin(pointer);
    }
}

void CellTool::move(const Pointer& pointer)
{
    if (m_state == State::Painting) {
        m_outline = drag(pointer);
    } else if (m_state == State::Capturing) {
        m_outline = QRect::span(m_captureStart, pointer.cell());
    } else if (pointer.hasAlt()) {
        m_outline = QRect(pointer.cell(), QSize(1, 1));
        workspace().previews().hideGhost();
    } else {
        m_outline = hoverCells(pointer);
        if (showsGhost())
            workspace().previews().showGhost([&](Level& ghost) { apply(ghost, m_outline); });
    }
}

void CellTool::release(const Pointer& pointer)
{
    const State state = std::exchange(m_state, State::Hovering);
    m_outline = {};
    if (state == State::Painting) {
        ++m_seed;
        if (workspace().previews().isStroking() && workspace().previews().strokeLevel() == level())
            emit workspace().statusMessage(
                workspace().selection().cells().isEmpty()
                    ? Tr::tr("That changed nothing on the layer \"%1\".")
                          .arg(level().layer(m_changedLayer) ? level().layer(m_changedLayer)->name
                                                             : QString())
                    : Tr::tr("Painting stays inside the selection. Press Esc to deselect."));
        workspace().previews().commitStroke(name());
        workspace().setLayer(m_changedLayer);
    } else if (state == State::Capturing && pointer.cell() == m_captureStart) {
        pick(m_captureStart);
    } else if (state == State::Capturing) {
        capture(QRect::span(m_captureStart, pointer.cell()) & level().bounds());
    }
}

void CellTool::leave()
{
    m_outline = {};
    Tool::leave();
}

bool CellTool::cancel()
{
    m_outline = {};
    workspace().previews().cancelStroke();
    return std::exchange(m_state, State::Hovering) != State::Hovering;
}

bool CellTool::canTurn() const
{
    return acceptsInk(Ink::Stamp) && usesStamp() && !workspace().inks().stamp().isEmpty();
}

void CellTool::turn(Turn turn)
{
    workspace().inks().chooseStamp(workspace().inks().stamp().turned(turn));
}

void CellTool::paint(OverlayPainter& overlay) const
{
    const Brush shown{settings().brush.mirrorsX, settings().brush.mirrorsY};
    if (m_state == State::Capturing || !showsGhost())
        overlay.fill(m_outline, faded(OverlayPainter::accent, 70));
    if (m_state != State::Capturing && options().testFlag(Symmetry)) {
        const QRectF all(level().bounds());
        const QPointF middle = all.center();
        if (shown.mirrorsX)
            overlay.hairlines({{middle.x(), all.top(), middle.x(), all.bottom()}},
                              OverlayPainter::accent);
        if (shown.mirrorsY)
            overlay.hairlines({{all.left(), middle.y(), all.right(), middle.y()}},
                              OverlayPainter::accent);
        if (shown.mirrorsX || shown.mirrorsY)
            overlay.outline(shown.reach(level(), m_outline), OverlayPainter::accent);
    }
    overlay.outline(m_outline, Qt::white);
}

void CellTool::pick(QPoint cell)
{
    const auto* tiles = level().content<TileLayer>(workspace().layerId());
    const auto* terrain = level().content<TerrainLayer>(workspace().layerId());
    if (!level().bounds().contains(cell))
        return;
    TileRef tile = tiles ? tiles->tiles.at(cell) : TileRef();
    if (terrain && usesStamp() && settings().overridesAutotiles)
        tile = Autotiler(workspace().project(), level()).topTile(*terrain, cell);
    if (acceptsInk(Ink::Terrain) && wangBrush() && pickWangColour(tile))
        return;
    if (!tile.isNull())
        workspace().inks().chooseStamp(Clip::ofTiles(Raster<TileRef>(QSize(1, 1), tile)));
    else if (const TerrainId id = level().terrainAt(cell).top(); id != 0)
        workspace().inks().chooseTerrain(id);
}

bool CellTool::pickWangColour(TileRef tile)
{
    const QList<WangInk>& inks = workspace().inks().wangInks();
    const auto found = std::ranges::find_if(inks, [&](const WangInk& ink) {
        return ink.tileset == tile.tilesetId() &&
               WangBrush{*workspace().project().tileset(ink.tileset), ink.set}.colourOf(tile) ==
                   ink.colour;
    });
    if (found != inks.end())
        workspace().inks().chooseWang(*found);
    return found != inks.end();
}

void CellTool::capture(const QRect& cells)
{
    const auto holdsCells = [&](int id) {
        return level().content<TerrainLayer>(id) || level().content<TileLayer>(id);
    };
    QList<int> layers{workspace().layerId()};
    if (!holdsCells(layers.first()))
        layers = editableLayers(level());
    layers.removeIf(std::not_fn(holdsCells));
    const Clip stamp = Clip::ofCells(legend(), level(), layers, cells);
    if (stamp.isEmpty())
        emit workspace().statusMessage(Tr::tr("There is nothing on this layer to capture there."));
    else
        workspace().inks().chooseStamp(stamp);
}

} // namespace mapwright
