#include "core/themes/transitions.h"

#include "core/autotile/corners.h"
#include "core/autotile/wang_tiler.h"
#include "core/base/tr.h"
#include "core/grid/steps.h"
#include "core/render/tile_art.h"
#include "core/themes/theme_edits.h"
#include "core/themes/wang_theme.h"

#include <QPainter>

namespace mapwright {

namespace {

/// Collects the missing transitions of one Wang look.
class GapFinder {
public:
    using Fallback = MissingTransition::Fallback;

    GapFinder(const WangTiler& tiler, const WangSet& set) : m_tiler(tiler), m_set(set) {}

    void search(const TerrainLayer& terrain)
    {
        const QRect bounds = terrain.base.bounds();
        constexpr int band = Grid<Cell>::chunkSide;
        for (int top = 0; top < bounds.height(); top += band) {
            const QRect rows = QRect(0, top, bounds.width(), band) & bounds;
            const Raster<WangTiler::Place> places = m_tiler.places(terrain, rows);
            forEachCell(places.bounds(), [&](QPoint at) {
                // The last row of corners is also the first of the next band.
                if (at.y() <= rows.bottom() || at.y() == bounds.height())
                    checkPlace(places[at], nearestCellIn(bounds, at));
            });
        }
    }

    QList<MissingTransition> found() const { return m_found.values(); }

private:
    void checkPlace(const WangTiler::Place& place, QPoint cell)
    {
        if (!m_tiler.tiles().variants(place.drawn))
            note(place.drawn, Fallback::NearestTile, 0, cell);
        else if (place.wanted != place.drawn && !m_tiler.tiles().variants(place.wanted))
            note(place.wanted, Fallback::Recoloured, 0, cell);
        else if (place.lostColour != 0)
            note(place.wanted, Fallback::NotShown, place.lostColour, cell);
    }

    void note(const WangId& id, Fallback fallback, int lostColour, QPoint cell)
    {
        MissingTransition& gap = m_found[{fallback, id, lostColour}];
        if (gap.count == 0)
            gap = {m_set.name, id, fallback, lostColour != 0 ? nameOf(lostColour) : describe(id)};
        gap.lostColour = lostColour;
        if (++gap.count <= MissingTransition::maxPlaces)
            gap.places.append(cell);
    }

    QString nameOf(int colour) const
    {
        const QString name = m_set.colours.value(colour - 1).name;
        return colour == 0 ? Tr::tr("no colour")
                           : (name.isEmpty() ? QString::number(colour) : name);
    }

    QString describe(const WangId& id) const
    {
        const QStringList places{Tr::tr("%1 at the top"),    Tr::tr("%1 at the top right"),
                                 Tr::tr("%1 on the right"),  Tr::tr("%1 at the bottom right"),
                                 Tr::tr("%1 at the bottom"), Tr::tr("%1 at the bottom left"),
                                 Tr::tr("%1 on the left"),   Tr::tr("%1 at the top left")};
        const int step = m_tiler.tiles().kind() == WangSet::Kind::Mixed ? 1 : 2;
        QStringList parts;
        for (int place = m_tiler.isOnCorners() ? 1 : 0; place < 8; place += step)
            parts.append(places[place].arg(nameOf(id[place])));
        return parts.join(", ");
    }

    const WangTiler& m_tiler;
    const WangSet& m_set;
    QMap<std::tuple<Fallback, WangId, int>, MissingTransition> m_found;
};

/// Returns the set's tile that has only this colour. Without one, or if it is a diamond, returns
/// the colour that Tiled shows.
QImage plainTileOf(TileArt& art, const Tileset& tileset, const WangSet& set, int colour, int side)
{
    const int places = set.kind == WangSet::Kind::Mixed ? 8 : 4;
    for (const auto& [index, id] : set.tiles.asKeyValueRange()) {
        if (!tileset.hasIsometricGrid && std::ranges::count(id, colour) >= places)
            return art.tile({tileset.id, index}).scaled(side, side);
    }
    QImage flat(side, side, QImage::Format_ARGB32_Premultiplied);
    flat.fill(set.colours.value(colour - 1).colour);
    return flat;
}

/// Returns the part of a square tile that belongs to one place of a WangId.
QPolygonF areaOfPlace(WangSet::Kind kind, int place, double side)
{
    const QPointF middle(side / 2, side / 2);
    const auto towards = [&](int index) {
        return middle + QPointF(ringSteps.at(index % 8)) * side / 2;
    };
    if (kind == WangSet::Kind::Edge)
        return QList<QPointF>{middle, towards(place + 7), towards(place + 1)};
    if (kind == WangSet::Kind::Corner)
        return QRectF(middle, towards(place)).normalized();
    return QRectF(QPointF(ringSteps.at(place) + QPoint(1, 1)) * side / 3, QSizeF(side, side) / 3);
}

} // namespace

QString MissingTransition::message() const
{
    constexpr int shown = 5;
    QStringList cells;
    for (const QPoint cell : places.mid(0, shown))
        cells.append(QString("(%1, %2)").arg(cell.x()).arg(cell.y()));
    QString where = cells.join(", ");
    if (count > shown)
        where = Tr::tr("%1 and %n more", nullptr, int(count - shown)).arg(where);

    QString sentence = Tr::tr("The Wang set \"%1\" has no transition with %2. It is needed at %3, "
                              "where cells are drawn in another colour so that the seams fit.");
    if (fallback == Fallback::NearestTile)
        sentence = Tr::tr("The Wang set \"%1\" has no transition with %2. It is needed at %3, "
                          "where the closest match is drawn and a seam shows.");
    else if (fallback == Fallback::NotShown)
        sentence = Tr::tr("The Wang set \"%1\" has no tile for a single cell of %2. It is needed "
                          "at %3, where the cell is drawn like its surroundings.");
    return sentence.arg(setName, colours, where);
}

QList<MissingTransition> missingTransitions(const Project& project, const Level& level)
{
    QList<MissingTransition> found;
    const Theme* theme = project.theme(level.theme);
    for (const Look& look : theme ? theme->looks : QList<Look>()) {
        const std::optional<WangTiler> tiler = WangTiler::of(project, look);
        if (!tiler)
            continue;
        GapFinder finder(*tiler, project.tileset(look.wang.tileset)->wangSets[look.wang.set]);
        forEachLayer(level.layers, [&](const Layer& layer) {
            if (const auto* terrain = layer.as<TerrainLayer>())
                finder.search(*terrain);
        });
        for (MissingTransition gap : finder.found()) {
            gap.tileset = look.wang.tileset;
            gap.set = look.wang.set;
            found.append(gap);
        }
    }
    return found;
}

QImage sketchOf(const MissingTransition& gap, TileArt& art, int side)
{
    const Tileset& tileset = *art.tileset(gap.tileset);
    const WangSet& set = tileset.wangSets[gap.set];
    QImage sketch(side, side, QImage::Format_ARGB32_Premultiplied);
    sketch.fill(Qt::transparent);
    QPainter painter(&sketch);
    const auto draw = [&](const QPolygonF& area, int colour) {
        if (colour == 0)
            return;
        painter.setBrush(plainTileOf(art, tileset, set, colour, side));
        painter.drawPolygon(area);
    };
    painter.setPen(Qt::NoPen);
    for (int place = 0; place < 8; ++place) {
        if (set.kind != (place % 2 == 0 ? WangSet::Kind::Corner : WangSet::Kind::Edge))
            draw(areaOfPlace(set.kind, place, side), gap.id.at(place));
    }
    if (gap.lostColour != 0 || set.kind == WangSet::Kind::Mixed)
        draw(QRectF(side / 3.0, side / 3.0, side / 3.0, side / 3.0),
             gap.lostColour != 0 ? gap.lostColour : std::ranges::max(gap.id));
    painter.end();
    return sketch;
}

QList<Terrain> terrainsWithoutArt(const Project& project, const Level& level)
{
    const Theme* theme = project.theme(level.theme);
    QList<Terrain> terrains = terrainsIn(project.legend, level);
    terrains.removeIf([&](const Terrain& terrain) {
        return !terrain.icon.isNull() || (theme && lookIndexOf(*theme, terrain.key) >= 0);
    });
    return terrains;
}

} // namespace mapwright
