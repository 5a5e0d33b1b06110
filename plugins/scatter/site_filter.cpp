#include "site_filter.h"

#include "core/base/lookup.h"
#include "core/base/text_list.h"
#include "core/generate/toolkit/level_queries.h"
#include "core/model/symmetry.h"
#include "scatter_generator.h"

namespace mapwright::scatter {

namespace {

bool isRoomCalled(const MapObject& room, const QString& wanted)
{
    const Property* tags = findBy(room.properties, &Property::name, roomTagsProperty);
    const QStringList names = splitList(tags ? tags->value.toString() : QString())
                              << room.name << displayName(room.name) << "*";
    return names.contains(wanted, Qt::CaseInsensitive);
}

} // namespace

SiteFilter::SiteFilter(Generation& generation) : m_cells(generation.cells())
{
    readPattern(generation);
    const bool keepsToRooms = !splitList(generation.choice("rooms")).isEmpty();
    if (!keepsToRooms && generation.choice("avoid_rooms").isEmpty())
        return;
    m_isAllowed = Raster<quint8>(m_cells.bounds(), quint8(!keepsToRooms));
    markRooms(generation, "rooms", 1);
    markRooms(generation, "avoid_rooms", 0);
    m_findsNoRoom = keepsToRooms && std::ranges::count(m_isAllowed.values(), 1) == 0;
}

void SiteFilter::readPattern(const Generation& generation)
{
    const QStringList rows = generation.example("pattern");
    qsizetype width = 0;
    for (const QString& row : rows)
        width = std::max(width, row.toUcs4().size());
    const QPoint middle(int(width - 1) / 2, int(rows.size() - 1) / 2);
    std::vector<Test> tests;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; const char32_t character : rows[y].toUcs4()) {
            const QPoint at = QPoint(x++, y) - middle;
            const Terrain* terrain = generation.legend().terrainFor(character);
            if (terrain || character == Legend::emptyCharacter)
                tests.push_back({at, terrain ? terrain->id : TerrainId{0}});
            m_wantsWall |= at.isNull() && terrain && !terrain->walkable;
        }
    }
    const bool turns = generation.flag("turns");
    for (const quint32 flips : Symmetry{turns, turns, turns}.flips()) {
        for (Test& test : m_patterns.emplace_back(tests))
            test.at = flipped(test.at, flips);
    }
}

void SiteFilter::markRooms(Generation& generation, const QString& parameter, quint8 value)
{
    const QStringList wanted = splitList(generation.choice(parameter));
    for (const MapObject& room : generation.objects()) {
        if (room.type == roomObjectType && std::ranges::any_of(wanted, [&](const QString& name) {
                return isRoomCalled(room, name);
            }))
            forEachCell(cellsOf(generation, room), [&](QPoint cell) { m_isAllowed[cell] = value; });
    }
}

bool SiteFilter::accepts(const QRect& cells) const
{
    bool isInRoom = true;
    forEachCell(cells & m_isAllowed.bounds(),
                [&](QPoint cell) { isInRoom = isInRoom && m_isAllowed[cell] != 0; });
    const auto passes = [&](const Test& test) {
        return m_cells.valueOr(cells.topLeft() + test.at, {}).top() == test.terrain;
    };
    return isInRoom && std::ranges::any_of(m_patterns, [&](const std::vector<Test>& tests) {
               return std::ranges::all_of(tests, passes);
           });
}

} // namespace mapwright::scatter
