#include "core/themes/misleading_art.h"

#include "core/autotile/wang_tiler.h"
#include "core/base/tr.h"
#include "core/grid/bands.h"
#include "core/movement/surface.h"
#include "core/themes/theme_edits.h"

namespace mapwright {

namespace {

/// Returns true if the player must keep out of the terrain. In side view, water is swum in.
bool isObstacle(const Terrain& terrain, View view)
{
    if (view == View::TopDown)
        return !terrain.walkable;
    return terrain.sideKind() == SideKind::Solid || terrain.sideKind() == SideKind::Deadly;
}

/// Returns a finding without cells, for a terrain that looks like `shown`.
MisleadingArt drawnAs(const Terrain& terrain, View view, const QString& shown)
{
    return {.terrain = displayName(terrain.name),
            .blocks = isObstacle(terrain, view),
            .colour = shown,
            .side = view == View::Side ? std::optional(terrain.sideKind()) : std::nullopt,
            .ids = {terrain.id, 0}};
}

/// Findings, in the order in which they are reported.
class ArtFindings {
public:
    /// Keeps what was found `earlier` outside `changed`.
    ArtFindings(QList<MisleadingArt> earlier, const QRegion& changed)
    {
        for (MisleadingArt& art : earlier) {
            art.cells.removeIf([&](QPoint cell) { return changed.contains(cell); });
            if (!art.cells.isEmpty())
                m_found.insert(keyOf(art), art);
        }
    }

    /// Returns the cells of the finding that is like `art`.
    QList<QPoint>& cellsOf(const MisleadingArt& art)
    {
        const auto found = m_found.find(keyOf(art));
        return (found == m_found.end() ? m_found.insert(keyOf(art), art) : found)->cells;
    }

    QList<MisleadingArt> all() const
    {
        const auto place = [](QPoint cell) { return std::pair(cell.y(), cell.x()); };
        QList<MisleadingArt> findings = m_found.values();
        for (MisleadingArt& art : findings) {
            if (!std::ranges::is_sorted(std::as_const(art.cells), {}, place))
                std::ranges::sort(art.cells, {}, place);
        }
        return findings;
    }

private:
    using Key = std::tuple<bool, std::pair<TerrainId, TerrainId>, QString>;

    static Key keyOf(const MisleadingArt& art)
    {
        return {!art.blocks && !art.isOnHiddenLayer, art.ids, art.colour};
    }

    QMap<Key, MisleadingArt> m_found;
};

/// Returns the message for a finding, with places for the terrain, the colour and the first cell.
QString messageFor(const MisleadingArt& art)
{
    const int count = int(art.cells.size());
    if (art.side == SideKind::Deadly)
        return Tr::tr("%1 is drawn as %2, so the player cannot see that it kills. This affects %n "
                      "cell(s), the first at %3,%4.",
                      nullptr, count);
    if (art.blocks)
        return Tr::tr("%1 is drawn as %2, so the player cannot see that it blocks. This affects %n "
                      "cell(s), the first at %3,%4.",
                      nullptr, count);
    if (art.side)
        return Tr::tr("%1 is drawn as %2, although the player can pass through it. This affects %n "
                      "cell(s), the first at %3,%4.",
                      nullptr, count);
    return Tr::tr("%1 is drawn as %2, although it can be walked on. This affects %n cell(s), the "
                  "first at %3,%4.",
                  nullptr, count);
}

/// One Wang look of a theme, and the meaning of its colours.
struct WangLayer {
    WangTiler tiler;
    const WangSet* set = nullptr;
    qsizetype height = 0;
    /// Indexed by colour: whether a blocking terrain uses it, and whether a walkable terrain uses
    /// it.
    std::bitset<256> meansBlocked;
    std::bitset<256> meansOpen;

    /// Returns the colour at the centre of a cell, or 0 if the layer below is visible there.
    int colourAt(const Raster<WangTiler::Place>& places, QPoint cell) const
    {
        const WangTiler::Place& place = places[cell];
        constexpr int bottomRight = 3;
        if (tiler.isOnCorners())
            return place.drawn[bottomRight];
        // The tile of a cell shows the cell's own colour, unless the set cannot draw it alone.
        return place.lostColour != 0 ? place.drawn[0] : 0;
    }
};

/// Copies meanings between colours with the same name, which are assumed to look alike. A set also
/// draws on the cells around its own terrains, in a colour that may have a terrain only in another
/// set.
void shareMeanings(std::vector<WangLayer>& layers)
{
    const auto forEachColour = [&](const auto& visit) {
        for (WangLayer& layer : layers) {
            const qsizetype count = std::min<qsizetype>(layer.set->colours.size(), 255);
            for (int colour = 1; colour <= count; ++colour)
                visit(layer, colour, layer.set->colours[colour - 1].name.toCaseFolded());
        }
    };
    QSet<QString> open;
    QSet<QString> blocked;
    forEachColour([&](const WangLayer& layer, int colour, const QString& name) {
        if (layer.meansOpen[colour])
            open.insert(name);
        if (layer.meansBlocked[colour])
            blocked.insert(name);
    });
    forEachColour([&](WangLayer& layer, int colour, const QString& name) {
        if (name.isEmpty() || layer.meansOpen[colour] || layer.meansBlocked[colour])
            return;
        layer.meansOpen[colour] = open.contains(name);
        layer.meansBlocked[colour] = blocked.contains(name);
    });
}

/// Returns the theme's Wang layers, topmost first.
std::vector<WangLayer> wangLayersOf(const Project& project, const Theme& theme, View view)
{
    std::vector<WangLayer> layers;
    for (const Look& look : theme.looks) {
        std::optional<WangTiler> tiler = WangTiler::of(project, look);
        if (!tiler)
            continue;
        WangLayer& layer = layers.emplace_back(WangLayer{
            std::move(*tiler), &project.tileset(look.wang.tileset)->wangSets[look.wang.set],
            theme.layers.indexOf(look.layer)});
        for (const Terrain& terrain : project.legend.terrains)
            (isObstacle(terrain, view) ? layer.meansBlocked : layer.meansOpen)
                .set(quint8(look.wang.colours.value(terrain.key)));
    }
    shareMeanings(layers);
    std::ranges::sort(layers, std::greater(), &WangLayer::height);
    return layers;
}

class MisleadingArtFinder {
public:
    MisleadingArtFinder(const Project& project, const Theme& theme, View view, ArtFindings& found)
        : m_found(found), m_view(view), m_layers(wangLayersOf(project, theme, view))
    {
        for (const Terrain& terrain : project.legend.terrains) {
            // A terrain without art is drawn as a plain square, above anything that could hide it.
            if (const int look = lookIndexOf(theme, terrain.key); look >= 0)
                m_terrains[terrain.id] = {&terrain, theme.layers.indexOf(theme.looks[look].layer)};
        }
    }

    /// Checks `rect` on one layer. `shift` converts the layer's cells to those that the checks use.
    void search(const TerrainLayer& terrain, QPoint shift, const QRect& rect)
    {
        if (m_layers.empty())
            return;
        forEachBand(rect.translated(-shift) & terrain.base.bounds(), [&](const QRect& band) {
            const Raster<Cell> cells = terrain.read(band);
            std::vector<Raster<WangTiler::Place>> places;
            places.reserve(m_layers.size());
            for (const WangLayer& layer : m_layers)
                places.push_back(layer.tiler.places(terrain, band));
            forEachCell(band, [&](QPoint at) {
                checkCell(m_terrains[cells[at].top()], places, at, shift);
            });
        });
    }

private:
    struct DrawnTerrain {
        const Terrain* terrain = nullptr;
        /// The index of the theme layer that has the terrain's art.
        qsizetype height = 0;
    };

    void checkCell(const DrawnTerrain& own, const std::vector<Raster<WangTiler::Place>>& places,
                   QPoint cell, QPoint shift)
    {
        for (std::size_t index = 0; own.terrain && index < m_layers.size(); ++index) {
            const WangLayer& layer = m_layers[index];
            if (layer.height < own.height)
                return;
            const int colour = layer.colourAt(places[index], cell);
            if (colour == 0)
                continue;
            // A colour that no terrain uses means neither open nor blocked, so it is reported too.
            if (!(isObstacle(*own.terrain, m_view) ? layer.meansBlocked : layer.meansOpen)[colour])
                note(*own.terrain, *layer.set, colour, cell + shift);
            return;
        }
    }

    void note(const Terrain& terrain, const WangSet& set, int colour, QPoint cell)
    {
        QString name = set.colours.value(colour - 1).name;
        if (name.isEmpty())
            name = QString::number(colour);
        m_found.cellsOf(drawnAs(terrain, m_view, name)).append(cell);
    }

    ArtFindings& m_found;
    View m_view;
    std::vector<WangLayer> m_layers;
    std::array<DrawnTerrain, 256> m_terrains{};
};

} // namespace

QString MisleadingArt::message() const
{
    const QString found = messageFor(*this).arg(
        terrain, colour, QString::number(cells.value(0).x()), QString::number(cells.value(0).y()));
    return isOnHiddenLayer ? found + u' ' + Tr::tr("It is on a hidden layer, which still counts.")
                           : found;
}

QList<MisleadingArt> findMisleadingArt(const Project& project, const Level& level)
{
    return findMisleadingArt(project, level, level.bounds(), {});
}

QList<MisleadingArt> findMisleadingArt(const Project& project, const Level& level,
                                       const QRegion& changed, QList<MisleadingArt> earlier)
{
    const Theme* theme = project.theme(level.theme);
    if (!theme)
        return {};
    ArtFindings found(std::move(earlier), changed);
    MisleadingArtFinder finder(project, *theme, level.rules.movement.view, found);
    const Placement placement(project, level);
    for (const PlacedLayer& placed : level.placedLayers()) {
        const auto* terrain = placed.layer->as<TerrainLayer>();
        for (const QRect& rect : terrain ? changed : QRegion())
            finder.search(*terrain, placement.shiftOf(placed.offset), rect);
    }
    return found.all();
}

QList<MisleadingArt> findHiddenTerrain(const Legend& legend, const Level& level)
{
    return findHiddenTerrain(legend, level, level.bounds(), {});
}

QList<MisleadingArt> findHiddenTerrain(const Legend& legend, const Level& level,
                                       const QRegion& changed, QList<MisleadingArt> earlier)
{
    QList<PlacedLayer> shown = level.placedLayers();
    shown.removeIf([](const PlacedLayer& placed) { return !placed.layer->as<TerrainLayer>(); });
    const qsizetype hiddenCount = shown.removeIf(
        [](const PlacedLayer& placed) { return !placed.visible || placed.opacity == 0; });
    if (hiddenCount == 0 || shown.isEmpty())
        return {};
    const View view = level.rules.movement.view;
    ArtFindings found(std::move(earlier), changed);
    const auto search = [&](const QRect& band) {
        const Raster<Cell> counted = drawnTerrain(level, band);
        const Raster<Cell> seen = drawnTerrain(level, shown, band);
        forEachCell(band, [&](QPoint at) {
            if (counted[at] == seen[at])
                return;
            // Where no terrain is visible, the art comes from tile layers and cannot be compared.
            const Terrain* real = legend.terrain(counted[at].top());
            const Terrain* drawn = legend.terrain(seen[at].top());
            if (!real || !drawn || isObstacle(*real, view) == isObstacle(*drawn, view))
                return;
            MisleadingArt art = drawnAs(*real, view, displayName(drawn->name));
            art.isOnHiddenLayer = true;
            art.ids.second = drawn->id;
            found.cellsOf(art).append(at);
        });
    };
    for (const QRect& rect : changed)
        forEachBand(rect, search);
    return found.all();
}

} // namespace mapwright
