#include "core/formats/history_json.h"

#include "core/edit/shapes.h"
#include "core/formats/grid_json.h"
#include "core/formats/json_fields.h"
#include "core/formats/recipe_json.h"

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
    bool isSound = match.hasMatch();
    for (const char32_t character : match.captured(3).toUcs4()) {
        const Terrain* terrain = legend.terrainFor(character);
        isSound = isSound && terrain;
        if (terrain)
            (terrain->isFeature() ? change.cell.feature : change.cell.ground) = terrain->id;
    }
    if (!isSound)
        node.fail(Tr::tr("expected %1")
                      .arg(Tr::tr("a cell and the characters of its terrains, as in \"4,7 #\"")));
    return change;
}

/// A patch's objects have no properties, and so no paths.
const auto& patchObjectsRecord()
{
    using namespace fields;
    const Codec objects{writeObjects, readObjects};
    static const Record record{Field{"added", &Patch::added, objects},
                               Field{"moved", &Patch::moved, objects},
                               Field{"removed", &Patch::removed, objects}};
    return record;
}

class HistoryJson {
public:
    HistoryJson(const Legend& legend, const QDir& folder) : m_legend(legend), m_folder(folder) {}

    QJsonObject write(const MapContent& content) const
    {
        QJsonObject json;
        putCells(json, "cells", content.cells);
        putUnless(json, "objects", writeObjects(content.objects, m_folder), QJsonArray());
        return json;
    }

    MapContent readContent(const JsonNode& node, QSize size) const
    {
        MapContent content{Grid<Cell>(size), readObjects(node["objects"], m_folder)};
        takeCells(node["cells"], content.cells);
        return content;
    }

    QJsonObject write(const RunRecord& run) const
    {
        QJsonObject json{{"seed", writeSeed(run.seed)}};
        putUnless(json, "handWork",
                  toJsonArray(run.handWork, [this](const HandWork& each) { return write(each); }),
                  QJsonArray());
        putUnless(json, "stages",
                  toJsonArray(run.stages, [this](const StageRecord& each) { return write(each); }),
                  QJsonArray());
        putLayout(json, run.layout);
        return json;
    }

    /// All hand work starts from `none`, and so shares its blank grids.
    RunRecord readRun(const JsonNode& node, const HandWork& none) const
    {
        RunRecord run{.seed = readSeed(node["seed"]), .layout = readLayout(node)};
        for (const JsonNode& item : node["handWork"].items())
            run.handWork.append(readHandWork(item, none));
        for (const JsonNode& item : node["stages"].items()) {
            StageRecord& stage = run.stages.emplace_back(
                StageRecord{item["key"].word(), item["handWork"].integerOr(0, 0, limits::id),
                            readSeed(item["result"])});
            if (stage.handWork >= run.handWork.size())
                item["handWork"].fail(Tr::tr("the run has no such hand work"));
            for (const JsonNode& patch : item["adjustments"].items())
                stage.adjustments.append(readPatch(patch, m_legend));
        }
        return run;
    }

private:
    QJsonObject write(const StageRecord& stage) const
    {
        QJsonObject json{{"key", stage.key}, {"result", writeSeed(stage.result)}};
        putUnless(json, "handWork", stage.handWork, 0);
        putUnless(json, "adjustments",
                  toJsonArray(stage.adjustments,
                              [this](const Patch& each) { return writePatch(each, m_legend); }),
                  QJsonArray());
        return json;
    }

    QJsonObject write(const HandWork& handWork) const
    {
        const auto writeMark = [](const IntendedProblem& mark) {
            QJsonObject json{{"kind", mark.kind}, {"levelSeed", writeSeed(mark.levelSeed)}};
            if (mark.cell)
                json["cell"] = toJson(*mark.cell);
            putLayout(json, mark.layout);
            return json;
        };
        QJsonObject json;
        putUnless(json, "locks",
                  writeArea(shapes::fromMask(handWork.locks.read(handWork.locks.usedBounds()))),
                  QJsonArray());
        putUnless(json, "locked", write(handWork.locked), QJsonObject());
        putCells(json, "paint", handWork.paint);
        putCells(json, "background", handWork.background);
        putUnless(json, "objects", writeObjects(handWork.objects, m_folder), QJsonArray());
        putUnless(json, "intended", toJsonArray(handWork.intended, writeMark), QJsonArray());
        putUnless(json, "terrainLayerLocked", handWork.isTerrainLayerLocked, false);
        putUnless(json, "entityLayerLocked", handWork.isEntityLayerLocked, false);
        putUnless(json, "otherEdits", writeSeed(handWork.otherEdits), "0");
        return json;
    }

    HandWork readHandWork(const JsonNode& node, HandWork handWork) const
    {
        for (const QRect& rect : readArea(node["locks"]) & handWork.locks.bounds())
            handWork.locks.write(Raster<quint8>(rect, 1));
        if (node["locked"].exists())
            handWork.locked = readContent(node["locked"], handWork.locks.size());
        takeCells(node["paint"], handWork.paint);
        takeCells(node["background"], handWork.background);
        handWork.objects = readObjects(node["objects"], m_folder);
        for (const JsonNode& item : node["intended"].items()) {
            const JsonNode cell = item["cell"];
            handWork.intended.append(
                {item["kind"].text(),
                 cell.exists() ? std::optional(cell.point(limits::id)) : std::nullopt,
                 readSeed(item["levelSeed"]), readLayout(item)});
        }
        handWork.isTerrainLayerLocked = node["terrainLayerLocked"].flagOr(false);
        handWork.isEntityLayerLocked = node["entityLayerLocked"].flagOr(false);
        if (node["otherEdits"].exists())
            handWork.otherEdits = readSeed(node["otherEdits"]);
        return handWork;
    }

    void putCells(QJsonObject& json, const QString& key, const Grid<Cell>& cells) const
    {
        if (!cells.usedBounds().isEmpty())
            json[key] = writeCells(cells, m_legend);
    }

    void takeCells(const JsonNode& node, Grid<Cell>& cells) const
    {
        if (node.exists())
            readCells(node, m_legend, cells);
    }

    const Legend& m_legend;
    const QDir& m_folder;
};

} // namespace

QJsonObject writePatch(const Patch& patch, const Legend& legend)
{
    QJsonObject json = patchObjectsRecord().write(patch, {});
    putUnless(json, "cells",
              toJsonArray(
                  patch.cells,
                  [&](const Patch::CellChange& change) { return writeCellChange(change, legend); }),
              QJsonArray());
    return json;
}

Patch readPatch(const JsonNode& node, const Legend& legend)
{
    Patch patch = patchObjectsRecord().read(node, {});
    for (const JsonNode& item : node["cells"].items())
        patch.cells.append(readCellChange(item, legend));
    return patch;
}

void putLayout(QJsonObject& json, quint64 layout)
{
    putUnless(json, "layout", writeSeed(layout), "0");
}

quint64 readLayout(const JsonNode& owner)
{
    return owner["layout"].exists() ? readSeed(owner["layout"]) : 0;
}

QJsonObject writeHistory(const RunHistory& history, const Legend& legend, const QDir& folder)
{
    const HistoryJson writer(legend, folder);
    QJsonObject json;
    if (history.start)
        json["start"] = writer.write(*history.start);
    putUnless(json, "runs",
              toJsonArray(history.runs, [&](const RunRecord& run) { return writer.write(run); }),
              QJsonArray());
    return json;
}

RunHistory readHistory(const JsonNode& node, QSize size, const Legend& legend, const QDir& folder)
{
    const HistoryJson reader(legend, folder);
    RunHistory history;
    if (!node.exists())
        return history;
    if (node["start"].exists())
        history.start = reader.readContent(node["start"], size);
    const HandWork none = HandWork::none(size);
    for (qsizetype records = 0; const JsonNode& item : node["runs"].items()) {
        records += item["handWork"].value().toArray().size();
        if (records > limits::handWorkRecords)
            item["handWork"].fail(
                Tr::tr("a level has at most %1 records of hand work").arg(limits::handWorkRecords));
        history.runs.append(reader.readRun(item, none));
    }
    return history;
}

} // namespace mapwright
