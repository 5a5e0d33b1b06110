#include "core/themes/wang_theme.h"

#include "core/autotile/wang_tiles.h"
#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/grid/bands.h"
#include "core/themes/theme_edits.h"
#include "core/themes/theme_layers.h"

namespace mapwright {

namespace {

/// Returns the colour's name, or its number if it has no name.
QString plainColourName(const WangSet& set, int colour)
{
    const QString& name = set.colours[colour - 1].name;
    return name.isEmpty() ? QString::number(colour) : name;
}

/// Returns the number (from 1) of the colour with this name, or 0 if there is none.
int colourNamed(const WangSet& set, const QString& name)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (int colour = 1; colour <= set.colours.size(); ++colour) {
            const QString plain = plainColourName(set, colour);
            if (name.compare(plain, sensitivity) == 0 ||
                name.compare(set.name + u'/' + plain, sensitivity) == 0)
                return colour;
        }
    }
    return 0;
}

/// Returns possible colour names for the terrain, the most likely first.
QStringList wordsForTerrain(const Terrain& terrain)
{
    static const QMap<QString, QStringList> synonyms{
        {"wall", {"brick", "rock", "cliff", "stone"}},
        {"floor", {"ground", "desert", "sand", "dirt", "earth", "cobblestone", "grass"}},
        {"water", {"sea", "ocean", "river", "lake", "blue"}},
        {"grass", {"land", "meadow", "green"}},
        {"road", {"path", "trail", "street"}},
        {"trees", {"tree", "forest"}},
        {"hills", {"hill"}},
        {"mountains", {"mountain"}},
    };
    // A terrain with another key gets the synonyms of the standard terrain with the same role.
    const Legend standard = Legend::standard();
    const Terrain* sameRole =
        terrain.role == Terrain::Role::None ? nullptr : standard.terrainWith(terrain.role);
    const QStringList byRole =
        sameRole ? QStringList(sameRole->key) + synonyms.value(sameRole->key) : QStringList();
    return QStringList{terrain.key, terrain.name} + synonyms.value(terrain.key, byRole);
}

/// Returns the name that equals `word`, otherwise the first name that contains it as a word,
/// otherwise an empty string.
QString colourCalled(const QStringList& names, const QString& word)
{
    QString found;
    for (const QString& name : names) {
        const QStringList words = name.section(u'/', -1).replace(u'_', u' ').split(u' ');
        if (words.join(u' ').compare(word, Qt::CaseInsensitive) == 0)
            return name;
        if (found.isEmpty() && words.contains(word, Qt::CaseInsensitive))
            found = name;
    }
    return found;
}

/// Returns true if the colour is an acceptable guess for the terrain, given the guesses so far.
using ColourFilter = std::function<bool(const Terrain&, const QString&, const ColourMapping&)>;

/// Matches terrains to colours by name. `isAllowed` is called only for synonyms, because a colour
/// with the terrain's own name is not a guess.
ColourMapping matchByName(const QList<Terrain>& terrains, QStringList names,
                          const ColourFilter& isAllowed)
{
    ColourMapping mapping;
    // Match the terrains' own names first, and synonyms afterwards.
    for (const int wordCount : {2, -1}) {
        for (const Terrain& terrain : terrains) {
            for (const QString& word : wordsForTerrain(terrain).mid(0, wordCount)) {
                const QString name = colourCalled(names, word);
                if (!name.isEmpty() && !mapping.contains(terrain.key) &&
                    (wordCount > 0 || isAllowed(terrain, name, mapping))) {
                    mapping[terrain.key] = name;
                    names.removeAll(name);
                }
            }
        }
    }
    return mapping;
}

QString uniqueColourName(const Tileset& tileset, const WangSet& set, int colour)
{
    const QString plain = plainColourName(set, colour);
    const auto sets = std::ranges::count_if(
        tileset.wangSets, [&](const WangSet& other) { return colourNamed(other, plain) != 0; });
    return sets > 1 ? set.name + u'/' + plain : plain;
}

/// Checks that a terrain's colour has transitions to the colours of all adjacent terrains in a
/// level.
class TransitionCheck {
public:
    TransitionCheck(const Legend& legend, const Level& level, const Tileset& tileset)
        : m_legend(legend), m_tileset(tileset)
    {
        for (const WangSet& set : tileset.wangSets)
            m_sets.emplace_back(tileset, set);
        forEachBand(level.bounds(), [&](const QRect& band) {
            const Raster<Cell> cells = level.terrain(band.adjusted(0, 0, 0, 1) & level.bounds());
            forEachCell(band, [&](QPoint at) {
                for (const QPoint next : {at + QPoint(1, 0), at + QPoint(0, 1)})
                    noteTouch(cells[at].top(), cells.valueOr(next, cells[at]).top());
            });
        });
        // Floor and wall will touch, even if the level is still empty.
        const Terrain* wall = legend.terrainWith(Terrain::Role::Wall);
        if (const Terrain* floor = legend.terrainWith(Terrain::Role::Floor); floor && wall)
            noteTouch(floor->id, wall->id);
    }

    bool operator()(const Terrain& terrain, const QString& colour,
                    const ColourMapping& others) const
    {
        return std::ranges::all_of(m_legend.terrains, [&](const Terrain& other) {
            return !m_touches[terrain.id][other.id] || !others.contains(other.key) ||
                   canBorder(colour, others[other.key]);
        });
    }

private:
    void noteTouch(TerrainId one, TerrainId other)
    {
        m_touches[one][other] = m_touches[other][one] = true;
    }

    /// Returns true if the colours meet in a tile, or if one is in a set with blanks and so is
    /// drawn over the other. Colours of an edge or mixed set can also each end inside their own
    /// cells.
    bool canBorder(const QString& colour, const QString& other) const
    {
        for (qsizetype index = 0; index < m_tileset.wangSets.size(); ++index) {
            const int first = colourNamed(m_tileset.wangSets[index], colour);
            const int second = colourNamed(m_tileset.wangSets[index], other);
            const WangTiles& set = m_sets[index];
            const bool endInBackground =
                set.kind() != WangSet::Kind::Corner && first != 0 && second != 0;
            if (first + second != 0 && (set.meet(first, second) || endInBackground))
                return true;
        }
        return false;
    }

    const Legend& m_legend;
    const Tileset& m_tileset;
    std::vector<WangTiles> m_sets;
    std::array<std::bitset<256>, 256> m_touches{};
};

void checkMapping(const Legend& legend, const Tileset& tileset, const ColourMapping& mapping)
{
    const QStringList names = wangColourNames(tileset);
    if (names.isEmpty())
        throw Error(Tr::tr("The tileset \"%1\" has no Wang set with a colour. Give it a terrain "
                           "set in Tiled.")
                        .arg(tileset.name));
    if (mapping.isEmpty())
        throw Error(Tr::tr("No terrain has been given a colour. The colours are %1.")
                        .arg(names.join(", ")));
    QStringList keys;
    for (const Terrain& terrain : legend.terrains)
        keys.append(terrain.key);
    keys.append(Legend::emptyKey.toString());
    for (auto entry = mapping.begin(); entry != mapping.end(); ++entry) {
        if (!keys.contains(entry.key()))
            throw Error(Tr::tr("There is no terrain \"%1\". The terrains are %2.")
                            .arg(entry.key(), keys.join(", ")));
        if (std::ranges::none_of(tileset.wangSets,
                                 [&](const WangSet& set) { return colourNamed(set, *entry) != 0; }))
            throw Error(Tr::tr("The tileset \"%1\" has no colour \"%2\". Its colours are %3.")
                            .arg(tileset.name, *entry, names.join(", ")));
    }
}

/// Adds a Wang look. `on` lists the source's terrains that the look draws; the others are only
/// neighbours.
void addWangLook(Theme& theme, const Project& project, const WangSource& source,
                 const QStringList& on)
{
    const Tileset& tileset = *project.tileset(source.tileset);
    const WangSet& set = tileset.wangSets.at(source.set);
    const WangTiles tiles(tileset, set);
    if (tiles.nearest({}).isEmpty())
        throw Error(Tr::tr("The Wang set \"%1\" has no tiles.").arg(set.name));
    for (const QString& key : on)
        removeArtOf(project, theme, key);

    // A set without blanks is the ground itself. A set with blanks is drawn above the other
    // grounds.
    const QString above =
        ensureLayer(theme, tiles.hasBlanks() ? ThemeLayer::Features : ThemeLayer::Surface);
    const QString name = tiles.hasBlanks() ? on.first() : "ground";
    theme.looks.prepend({.layer = insertLayer(theme, theme.layers.indexOf(above), name),
                         .on = {on},
                         .kind = Look::Kind::Wang,
                         .outsideJoins = true,
                         .wang = source});
}

} // namespace

QStringList wangColourNames(const Tileset& tileset)
{
    QStringList names;
    for (const WangSet& set : tileset.wangSets) {
        for (int colour = 1; colour <= set.colours.size(); ++colour)
            names.append(uniqueColourName(tileset, set, colour));
    }
    return names;
}

ColourMapping coloursByName(const Legend& legend, const Tileset& tileset)
{
    return matchByName(legend.terrains, wangColourNames(tileset), [](auto&&...) { return true; });
}

ColourMapping guessColours(const Legend& legend, const Level& level, const Tileset& tileset)
{
    QList<Terrain> terrains = terrainsIn(legend, level);
    if (terrains.isEmpty())
        terrains = legend.terrains;
    const TransitionCheck hasTransitions(legend, level, tileset);
    ColourMapping mapping =
        matchByName(terrains, wangColourNames(tileset), std::cref(hasTransitions));
    if (tileset.wangSets.isEmpty())
        return mapping;

    // Sort both the grounds and the first set's colours from bottom to top.
    terrains.removeIf([&](const Terrain& terrain) {
        return terrain.isFeature() || mapping.contains(terrain.key);
    });
    std::ranges::stable_sort(terrains, {}, [](const Terrain& terrain) {
        return std::pair(terrain.role != Terrain::Role::Floor &&
                             terrain.role != Terrain::Role::Water,
                         !terrain.walkable);
    });
    const WangSet& set = tileset.wangSets.first();
    const WangTiles tiles(tileset, set);
    QList<int> colours;
    for (int colour = 1; colour <= set.colours.size(); ++colour) {
        if (mapping.key(uniqueColourName(tileset, set, colour)).isEmpty())
            colours.append(colour);
    }
    std::ranges::stable_sort(colours, std::greater(),
                             [&](int colour) { return tiles.depth(colour); });
    // The lowest ground gets no colour, and shows through the set's blanks.
    if (tiles.hasBlanks() && terrains.size() > colours.size())
        terrains.removeFirst();
    for (const Terrain& terrain : std::as_const(terrains)) {
        const auto colour = std::ranges::find_if(colours, [&](int tried) {
            return hasTransitions(terrain, uniqueColourName(tileset, set, tried), mapping);
        });
        if (colour != colours.end())
            mapping[terrain.key] =
                uniqueColourName(tileset, set, colours.takeAt(colour - colours.begin()));
    }
    return mapping;
}

void assignWangColours(Project& project, const QString& themeId, int tilesetId,
                       const ColourMapping& mapping)
{
    const Tileset tileset = *std::as_const(project).tileset(tilesetId);
    checkMapping(project.legend, tileset, mapping);
    QList<WangSource> sources;
    for (const WangSet& set : tileset.wangSets) {
        WangSource& source = sources.emplace_back(WangSource{tilesetId, int(sources.size())});
        for (const auto& [key, name] : mapping.asKeyValueRange()) {
            if (const int colour = colourNamed(set, name); colour != 0)
                source.colours[key] = colour;
        }
    }

    Theme theme = themeToEdit(project, themeId);
    QStringList unassigned = mapping.keys();
    const auto coveredBy = [&](const WangSource& source) {
        QStringList keys = unassigned;
        keys.removeIf([&](const QString& key) { return !source.colours.contains(key); });
        return keys;
    };
    QList<std::pair<WangSource, QStringList>> looks;
    while (!unassigned.isEmpty()) {
        // Pick the set that covers the most terrains; on a tie, the one with the fewest colours.
        const WangSource best = std::ranges::max(sources, {}, [&](const WangSource& source) {
            return std::pair(coveredBy(source).size(),
                             -tileset.wangSets[source.set].colours.size());
        });
        looks.append({best, coveredBy(best)});
        unassigned.removeIf([&](const QString& key) { return best.colours.contains(key); });
    }
    // A set covers half a cell of the layer below it, so put blocking terrains on top.
    const auto isWalkable = [&](const QString& key) {
        const Terrain* terrain = project.legend.terrain(key);
        return !terrain || terrain->walkable;
    };
    std::ranges::stable_partition(
        looks, [&](const auto& look) { return std::ranges::all_of(look.second, isWalkable); });
    for (const auto& [source, on] : std::as_const(looks))
        addWangLook(theme, project, source, on);
    themeToEdit(project, themeId) = theme;
}

void assignWangSet(Project& project, const QString& themeId, const WangSource& source)
{
    if (source.colours.isEmpty())
        throw Error(Tr::tr("No terrain has been given a colour."));
    Theme theme = themeToEdit(project, themeId);
    addWangLook(theme, project, source, source.colours.keys());
    themeToEdit(project, themeId) = theme;
}

QString addWangTheme(Project& project, int tilesetId, const ColourMapping& mapping,
                     const QString& spritesFrom)
{
    Project changed = project;
    QString id = addTheme(changed, std::as_const(project).tileset(tilesetId)->name);
    assignWangColours(changed, id, tilesetId, mapping);
    if (const Theme* other = project.theme(spritesFrom))
        themeToEdit(changed, id).entities = other->entities;
    project.themes = changed.themes;
    return id;
}

QList<Terrain> terrainsIn(const Legend& legend, const Level& level)
{
    std::array<bool, 256> isUsed{};
    constexpr int band = Grid<Cell>::chunkSide;
    for (int top = 0; top < level.size.height(); top += band) {
        const Raster<Cell> cells =
            level.terrain(QRect(0, top, level.size.width(), band) & level.bounds());
        for (const Cell cell : cells.values())
            isUsed[cell.ground] = isUsed[cell.feature] = true;
    }
    QList<Terrain> terrains = legend.terrains;
    terrains.removeIf([&](const Terrain& terrain) { return !isUsed[terrain.id]; });
    return terrains;
}

} // namespace mapwright
