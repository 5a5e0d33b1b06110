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
            .side = view == View::Side ? std::optional(terrain.sideKind()) : std::nullopt};
}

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
    MisleadingArtFinder(const Project& project, const Theme& theme, View view)
        : m_view(view), m_layers(wangLayersOf(project, theme, view))
    {
        for (const Terrain& terrain : project.legend.terrains) {
            // A terrain without art is drawn as a plain square, above anything that could hide it.
            if (const int look = lookIndexOf(theme, terrain.key); look >= 0)
                m_terrains[terrain.id] = {&terrain, theme.layers.indexOf(theme.looks[look].layer)};
        }
    }

    /// Checks one layer. `shift` converts the layer's cells to the cells that the checks use.
    void search(const TerrainLayer& terrain, QPoint shift)
    {
        if (m_layers.empty())
            return;
        forEachBand(terrain.base.bounds(), [&](const QRect& band) {
            const Raster<Cell> cells = terrain.read(band);
            std::vector<Raster<WangTiler::Place>> places;
            places.reserve(m_layers.size());
            for (const WangLayer& layer : m_layers)
                places.push_back(layer.tiler.places(terrain, band));
            forEachCell(band, [&](QPoint at) {
                if (terrain.base.bounds().contains(at + shift))
                    checkCell(m_terrains[cells[at].top()], places, at, shift);
            });
        });
    }

    QList<MisleadingArt> found() const { return m_found.values(); }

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
        MisleadingArt& art = m_found[{!isObstacle(terrain, m_view), terrain.id, name}];
        if (art.cells.isEmpty())
            art = drawnAs(terrain, m_view, name);
        art.cells.append(cell);
    }

    View m_view;
    std::vector<WangLayer> m_layers;
    std::array<DrawnTerrain, 256> m_terrains{};
    QMap<std::tuple<bool, TerrainId, QString>, MisleadingArt> m_found;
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
    const Theme* theme = project.theme(level.theme);
    if (!theme)
        return {};
    MisleadingArtFinder finder(project, *theme, level.rules.movement.view);
    const Placement placement(project, level);
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (const auto* terrain = placed.layer->as<TerrainLayer>())
            finder.search(*terrain, placement.shiftOf(placed.offset));
    }
    return finder.found();
}

QList<MisleadingArt> findHiddenTerrain(const Legend& legend, const Level& level)
{
    QList<PlacedLayer> shown = level.placedLayers();
    shown.removeIf([](const PlacedLayer& placed) { return !placed.layer->as<TerrainLayer>(); });
    const qsizetype hiddenCount = shown.removeIf(
        [](const PlacedLayer& placed) { return !placed.visible || placed.opacity == 0; });
    if (hiddenCount == 0 || shown.isEmpty())
        return {};
    const View view = level.rules.movement.view;
    QMap<std::pair<TerrainId, TerrainId>, MisleadingArt> found;
    forEachBand(level.bounds(), [&](const QRect& band) {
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
            MisleadingArt& art = found[{real->id, drawn->id}];
            if (art.cells.isEmpty())
                art = drawnAs(*real, view, displayName(drawn->name));
            art.isOnHiddenLayer = true;
            art.cells.append(at);
        });
    });
    return found.values();
}

} // namespace mapwright
