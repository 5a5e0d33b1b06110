#include "core/edit/legend_edits.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace mapwright {

namespace {

/// Returns the usual colour of a word in the key, or else a natural one that is not in use.
std::optional<QColor> colourForTerrain(const Legend& legend, const QString& key)
{
    static const QList<std::pair<QString, QRgb>> colours{
        {"sand desert beach dune", 0xd9bf84},
        {"mud dirt earth soil", 0x80593c},
        {"swamp marsh bog moss", 0x55703f},
        {"ice glass crystal", 0xa5dbe8},
        {"rock rocks stone stones gravel", 0x8b8e99},
        {"lava magma fire", 0xe8641f},
        {"snow cloud clouds", 0xe9eff2},
        {"acid poison slime", 0x93c83a},
        {"wood planks fence", 0xa9794a},
        {"pit hole chasm tar", 0x26222e},
        {"sea ocean river lake", 0x2c5d9e},
        {"bush bushes hedge forest", 0x2f6b3c}};
    const QStringList words = key.split(u'_');
    for (const auto& [names, rgb] : colours) {
        if (std::ranges::any_of(names.split(u' '),
                                [&](const QString& name) { return words.contains(name); }))
            return QColor(rgb);
    }
    for (const auto& [names, rgb] : colours) {
        if (!findBy(legend.terrains, &Terrain::colour, QColor(rgb)))
            return QColor(rgb);
    }
    return std::nullopt;
}

template <typename Entry>
Entry newEntry(const Legend& legend, const QList<Entry>& others, const QString& name)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}]+)");
    const QString words = name.toLower().split(separators, Qt::SkipEmptyParts).join(u'_');
    Entry entry;
    entry.name = name;
    entry.key = firstFreeName(words.isEmpty() ? "custom" : words, "_", [&](const QString& key) {
        return key == Legend::emptyKey || findBy(others, &Entry::key, key) != nullptr;
    });
    // Steps of the golden angle keep successive hues far apart.
    entry.colour = QColor(QColor::fromHsv(int(others.size()) * 137 % 360, 150, 215).rgb());
    for (const char32_t character : (name.toLower() + name.toUpper()).toUcs4()) {
        if (entry.character == 0 && character < 0x80 && legend.isFree(character))
            entry.character = character;
    }
    while (!legend.isFree(entry.character))
        ++entry.character;
    return entry;
}

} // namespace

TerrainId addTerrain(Legend& legend, const QString& name, TerrainId ground)
{
    if (legend.terrains.size() >= lastTerrainId)
        throw Error(Tr::tr("A project can have at most %1 terrains.").arg(int{lastTerrainId}));
    Terrain terrain = newEntry(legend, legend.terrains, name);
    terrain.colour = colourForTerrain(legend, terrain.key).value_or(terrain.colour);
    terrain.ground = ground;
    terrain.role = legend.freeRoleFor(terrain.key);
    terrain.id = 1;
    while (legend.terrain(terrain.id))
        ++terrain.id;
    legend.terrains.append(terrain);
    return terrain.id;
}

QString addEntityType(Legend& legend, const QString& name)
{
    return legend.entityTypes.emplace_back(newEntry(legend, legend.entityTypes, name)).key;
}

} // namespace mapwright
