#include "core/formats/project/history_json.h"

#include "core/formats/project/patch_json.h"
#include "core/formats/project/recipe_json.h"
#include "core/grid/shapes.h"

namespace mapwright {

namespace {

auto cellsOver(const Grid<Cell>& blank, const Legend& legend)
{
    return fields::Codec{[&legend](const Grid<Cell>& cells) { return writeCells(cells, legend); },
                         [blank, &legend](const JsonNode& node) {
                             Grid<Cell> cells = blank;
                             readCells(node, legend, cells);
                             return cells;
                         }};
}

auto contentRecord(const MapContent& blank, const Legend& legend)
{
    using namespace fields;
    return Record{Field{"cells", &MapContent::cells, cellsOver(blank.cells, legend)},
                  Field{"objects", &MapContent::objects, objects}}
        .withDefaults(blank);
}

/// Returns the record for hand work. Each value starts as a copy of `none`, and so shares its blank
/// grids.
auto handWorkRecord(const HandWork& none, const Legend& legend)
{
    using namespace fields;
    const Codec locks{writeMaskAsArea, [blank = none.locks](const JsonNode& node) {
                          return readMaskFromArea(node, blank);
                      }};
    return Record{Field{"locks", &HandWork::locks, locks},
                  Field{"locked", &HandWork::locked, contentRecord(none.locked, legend)},
                  Field{"paint", &HandWork::paint, cellsOver(none.paint, legend)},
                  Field{"background", &HandWork::background, cellsOver(none.background, legend)},
                  Field{"objects", &HandWork::objects, objects},
                  Field{"intended", &HandWork::intended, listOf(intendedProblemRecord())},
                  Field{"terrainLayerLocked", &HandWork::isTerrainLayerLocked, flag},
                  Field{"entityLayerLocked", &HandWork::isEntityLayerLocked, flag},
                  Field{"otherEdits", &HandWork::otherEdits, seed}}
        .withDefaults(none);
}

void requireKnownHandWork(const RunRecord& run, const JsonNode& node)
{
    for (int index = 0; const JsonNode& stage : node["stages"].items()) {
        if (run.stages[index++].handWork >= run.handWork.size())
            stage["handWork"].fail(Tr::tr("the run has no such hand work"));
    }
}

auto historyRecord(QSize size, const Legend& legend)
{
    using namespace fields;
    const HandWork none = HandWork::none(size);
    const Codec patch{[&legend](const Patch& value) { return writePatch(value, legend); },
                      [&legend](const JsonNode& node) { return readPatch(node, legend); }};
    const Record stage{Field{"key", &StageRecord::key, word, Required},
                       Field{"handWork", &StageRecord::handWork, whole(0, limits::id)},
                       Field{"result", &StageRecord::result, seed, Required},
                       Field{"adjustments", &StageRecord::adjustments, listOf(patch)}};
    const Record run{Field{"seed", &RunRecord::seed, seed, Required},
                     Field{"layout", &RunRecord::layout, seed},
                     Field{"handWork", &RunRecord::handWork, listOf(handWorkRecord(none, legend))},
                     Field{"stages", &RunRecord::stages, listOf(stage)}};
    return Record{Field{"start", &RunHistory::start, optional(contentRecord(none.locked, legend))},
                  Field{"runs", &RunHistory::runs, listOf(checked(run, &requireKnownHandWork))}};
}

} // namespace

ProblemKind readProblemKind(const JsonNode& node)
{
    QStringList keys;
    for (const ProblemKindInfo& info : problemKinds())
        keys.append(info.key);
    return node.oneOf<ProblemKind>(keys);
}

QJsonObject writeHistory(const RunHistory& history, QSize size, const Legend& legend,
                         const QDir& folder)
{
    return historyRecord(size, legend).write(history, folder);
}

RunHistory readHistory(const JsonNode& node, QSize size, const Legend& legend, const QDir& folder)
{
    for (qsizetype records = 0; const JsonNode& run : node["runs"].items()) {
        records += run["handWork"].value().toArray().size();
        if (records > limits::handWorkRecords)
            run["handWork"].fail(
                Tr::tr("a level has at most %1 records of hand work").arg(limits::handWorkRecords));
    }
    return historyRecord(size, legend).read(node, folder);
}

QJsonArray writeMaskAsArea(const Grid<quint8>& mask)
{
    return writeArea(shapes::fromMask(mask.read(mask.usedBounds())));
}

Grid<quint8> readMaskFromArea(const JsonNode& node, Grid<quint8> blank)
{
    for (const QRect& part : readArea(node) & blank.bounds())
        blank.write(Raster<quint8>(part, 1));
    return blank;
}

} // namespace mapwright
