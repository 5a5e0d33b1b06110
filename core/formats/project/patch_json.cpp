#include "core/formats/project/patch_json.h"

#include "core/formats/project/json_fields.h"

#include <QRegularExpression>

namespace mapwright {

namespace {

QString writeCellChange(const Patch::CellChange& change, const Legend& legend)
{
    std::u32string characters;
    for (const TerrainId id : {change.cell.ground, change.cell.feature}) {
        if (const Terrain* terrain = legend.terrain(id))
            characters += terrain->character;
    }
    return QString::asprintf("%d,%d ", change.at.x(), change.at.y()) +
           QString::fromStdU32String(characters);
}

Patch::CellChange readCellChange(const JsonNode& node, const Legend& legend)
{
    static const QRegularExpression pattern(R"(\A(\d{1,4}),(\d{1,4}) (.{0,2})\z)");
    const QRegularExpressionMatch match = pattern.match(node.text());
    Patch::CellChange change{{match.captured(1).toInt(), match.captured(2).toInt()}};
    bool isValid = match.hasMatch();
    for (const char32_t character : match.captured(3).toUcs4()) {
        const Terrain* terrain = legend.terrainFor(character);
        isValid = isValid && terrain;
        if (terrain)
            (terrain->isFeature() ? change.cell.feature : change.cell.ground) = terrain->id;
    }
    if (!isValid)
        node.fail(Tr::tr("expected %1")
                      .arg(Tr::tr("a cell and the characters of its terrains, as in \"4,7 #\"")));
    return change;
}

/// Returns the record of a patch. Its objects have no properties, so they contain no paths.
auto patchRecord(const Legend& legend)
{
    using namespace fields;
    const Codec cell{
        [&legend](const Patch::CellChange& change) { return writeCellChange(change, legend); },
        [&legend](const JsonNode& node) { return readCellChange(node, legend); }};
    return Record{Field{"added", &Patch::added, objects}, Field{"moved", &Patch::moved, objects},
                  Field{"removed", &Patch::removed, objects},
                  Field{"cells", &Patch::cells, listOf(cell)}};
}

} // namespace

QJsonObject writePatch(const Patch& patch, const Legend& legend)
{
    return patchRecord(legend).write(patch, {});
}

Patch readPatch(const JsonNode& node, const Legend& legend)
{
    return patchRecord(legend).read(node, {});
}

} // namespace mapwright
