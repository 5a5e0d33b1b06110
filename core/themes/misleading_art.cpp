#include "core/themes/misleading_art.h"

#include "core/autotile/wang_tiler.h"
#include "core/model/bands.h"
#include "core/themes/theme_edits.h"
#include "core/tr.h"

namespace mapwright {

namespace {

/// One Wang look of a theme, and what its colours stand for.
struct WangLayer {
    WangTiler tiler;
    const WangSet* set = nullptr;
    qsizetype height = 0;
    /// By colour: whether a terrain that has it blocks, and whether one can be walked on.
    std::bitset<256> meansBlocked;
    std::bitset<256> meansOpen;

    /// The colour in the middle of a cell, or 0 if what lies below shows there.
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

/// Topmost first.
std::vector<WangLayer> wangLayersOf(const Project& project, const Theme& theme)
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
            (terrain.walkable ? layer.meansOpen : layer.meansBlocked)
                .set(quint8(look.wang.colours.value(terrain.key)));
    }
    std::ranges::sort(layers, std::greater(), &WangLayer::height);
    return layers;
}

class MisleadingArtFinder {
public:
    MisleadingArtFinder(const Project& project, const Theme& theme)
        : m_layers(wangLayersOf(project, theme))
    {
        for (const Terrain& terrain : project.legend.terrains) {
            // A terrain with no art gets a plain square above all that could hide it.
            if (const int look = lookIndexOf(theme, terrain.key); look >= 0)
                m_terrains[terrain.id] = {&terrain, theme.layers.indexOf(theme.looks[look].layer)};
        }
    }

    void search(const TerrainLayer& terrain)
    {
        if (m_layers.empty())
            return;
        forEachBand(terrain.base.bounds(), [&](const QRect& band) {
            const Raster<Cell> cells = terrain.read(band);
            std::vector<Raster<WangTiler::Place>> places;
            places.reserve(m_layers.size());
            for (const WangLayer& layer : m_layers)
                places.push_back(layer.tiler.places(terrain, band));
            forEachCell(band, [&](QPoint at) { judge(m_terrains[cells[at].top()], places, at); });
        });
    }

    QList<MisleadingArt> found() const { return m_found.values(); }

private:
    struct DrawnTerrain {
        const Terrain* terrain = nullptr;
        /// Of the layer that has its art.
        qsizetype height = 0;
    };

    void judge(const DrawnTerrain& own, const std::vector<Raster<WangTiler::Place>>& places,
               QPoint cell)
    {
        for (std::size_t index = 0; own.terrain && index < m_layers.size(); ++index) {
            const WangLayer& layer = m_layers[index];
            if (layer.height < own.height)
                return;
            const int colour = layer.colourAt(places[index], cell);
            if (colour == 0)
                continue;
            // A colour that no terrain has says nothing, so it vouches for neither.
            if (!(own.terrain->walkable ? layer.meansOpen : layer.meansBlocked)[colour])
                note(*own.terrain, *layer.set, colour, cell);
            return;
        }
    }

    void note(const Terrain& terrain, const WangSet& set, int colour, QPoint cell)
    {
        QString name = set.colours.value(colour - 1).name;
        if (name.isEmpty())
            name = QString::number(colour);
        MisleadingArt& art = m_found[{terrain.walkable, terrain.id, name}];
        if (art.cells.isEmpty())
            art = {displayName(terrain.name), !terrain.walkable, name};
        art.cells.append(cell);
    }

    std::vector<WangLayer> m_layers;
    std::array<DrawnTerrain, 256> m_terrains{};
    QMap<std::tuple<bool, TerrainId, QString>, MisleadingArt> m_found;
};

} // namespace

QString MisleadingArt::message() const
{
    return (blocks
                ? Tr::tr("%1 is drawn as %2, so the player cannot see that it blocks. Cells: %3, "
                         "the first at %4,%5.")
                : Tr::tr("%1 is drawn as %2, although it can be walked on. Cells: %3, the first "
                         "at %4,%5."))
        .arg(terrain, colour, QString::number(cells.size()), QString::number(cells.value(0).x()),
             QString::number(cells.value(0).y()));
}

QList<MisleadingArt> findMisleadingArt(const Project& project, const Level& level)
{
    const Theme* theme = project.theme(level.theme);
    if (!theme)
        return {};
    MisleadingArtFinder finder(project, *theme);
    forEachLayer(level.layers, [&](const Layer& layer) {
        if (const auto* terrain = layer.as<TerrainLayer>())
            finder.search(*terrain);
    });
    return finder.found();
}

} // namespace mapwright
