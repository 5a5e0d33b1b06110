#include "core/edit/legend_edits.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace mapwright {

namespace {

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
