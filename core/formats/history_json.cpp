#include "core/formats/history_json.h"

#include "core/edit/shapes.h"
#include "core/formats/grid_json.h"
#include "core/formats/json_fields.h"
#include "core/formats/recipe_json.h"

#include <QRegularExpression>

namespace mapwright {

namespace {

QString writeCellChange(const Patch::CellChange& change)
{
    return QString::asprintf("%d,%d %d %d", change.at.x(), change.at.y(), change.cell.ground,
                             change.cell.feature);
}

Patch::CellChange readCellChange(const JsonNode& node)
{
    static const QRegularExpression pattern(R"(\A(\d{1,4}),(\d{1,4}) (\d{1,3}) (\d{1,3})\z)");
    const QRegularExpressionMatch match = pattern.match(node.text());
    const auto number = [&](int index) { return match.captured(index).toInt(); };
    if (!match.hasMatch() || std::max(number(3), number(4)) > lastTerrainId)
        node.fail(
            Tr::tr("expected %1").arg(Tr::tr("a cell and two terrain ids, as in \"4,7 2 0\"")));
    return {{number(1), number(2)}, {TerrainId(number(3)), TerrainId(number(4))}};
}

const auto& patchRecord()
{
    using namespace fields;
    const Codec objects{writeObjects, readObjects};
    static const Record record{
        Field{"cells", &Patch::cells, listOf(Codec{writeCellChange, readCellChange})},
        Field{"added", &Patch::added, objects}, Field{"moved", &Patch::moved, objects},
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
        putUnless(json, "stages", toJsonArray(run.stages, writeStage), QJsonArray());
        return json;
    }

    RunRecord readRun(const JsonNode& node, QSize size) const
    {
        RunRecord run{readSeed(node["seed"])};
        for (const JsonNode& item : node["handWork"].items())
            run.handWork.append(readHandWork(item, size));
        for (const JsonNode& item : node["stages"].items()) {
            StageRecord& stage = run.stages.emplace_back(
                StageRecord{item["key"].word(), item["handWork"].integerOr(0, 0, limits::id),
                            readSeed(item["result"])});
            if (stage.handWork >= run.handWork.size())
                item["handWork"].fail(Tr::tr("the run has no such hand work"));
            for (const JsonNode& patch : item["adjustments"].items())
                stage.adjustments.append(readPatch(patch));
        }
        return run;
    }

private:
    static QJsonObject writeStage(const StageRecord& stage)
    {
        QJsonObject json{{"key", stage.key}, {"result", writeSeed(stage.result)}};
        putUnless(json, "handWork", stage.handWork, 0);
        putUnless(json, "adjustments", toJsonArray(stage.adjustments, writePatch), QJsonArray());
        return json;
    }

    QJsonObject write(const HandWork& handWork) const
    {
        const auto writeMark = [](const IntendedProblem& mark) {
            QJsonObject json{{"kind", mark.kind}, {"levelSeed", writeSeed(mark.levelSeed)}};
            if (mark.cell)
                json["cell"] = toJson(*mark.cell);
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
        return json;
    }

    HandWork readHandWork(const JsonNode& node, QSize size) const
    {
        HandWork handWork = HandWork::none(size);
        for (const QRect& rect : readArea(node["locks"]) & handWork.locks.bounds())
            handWork.locks.write(Raster<quint8>(rect, 1));
        if (node["locked"].exists())
            handWork.locked = readContent(node["locked"], size);
        takeCells(node["paint"], handWork.paint);
        takeCells(node["background"], handWork.background);
        handWork.objects = readObjects(node["objects"], m_folder);
        for (const JsonNode& item : node["intended"].items()) {
            const JsonNode cell = item["cell"];
            handWork.intended.append(
                {item["kind"].text(),
                 cell.exists() ? std::optional(cell.point(limits::id)) : std::nullopt,
                 readSeed(item["levelSeed"])});
        }
        handWork.isTerrainLayerLocked = node["terrainLayerLocked"].flagOr(false);
        handWork.isEntityLayerLocked = node["entityLayerLocked"].flagOr(false);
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

// A patch's objects have no properties, and so no paths.
QJsonObject writePatch(const Patch& patch)
{
    return patchRecord().write(patch, {});
}

Patch readPatch(const JsonNode& node)
{
    return patchRecord().read(node, {});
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
    for (const JsonNode& item : node["runs"].items())
        history.runs.append(reader.readRun(item, size));
    return history;
}

} // namespace mapwright
