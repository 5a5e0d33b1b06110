#include "core/formats/recipe_json.h"

#include "core/formats/history_json.h"
#include "core/model/limits.h"
#include "core/model/lookup.h"
#include "core/tr.h"

#include <map>

namespace mapwright {

namespace {

/// A text of several lines is an array of them, so that an example looks like its map.
QJsonValue writeParameter(const QVariant& value)
{
    if (value.typeId() == QMetaType::QString && value.toString().contains(u'\n'))
        return QJsonArray::fromStringList(value.toString().split(u'\n'));
    return QJsonValue::fromVariant(value);
}

/// Only the generator knows what the value means, and it may not be installed.
QVariant readParameter(const JsonNode& node)
{
    const QJsonArray lines = node.value().toArray();
    const auto isText = [](const QJsonValue& line) { return line.isString(); };
    if (!lines.isEmpty() && std::all_of(lines.begin(), lines.end(), isText))
        return node.texts().join(u'\n');
    return node.variant();
}

QJsonObject writeStep(const Step& step)
{
    QJsonObject parameters;
    for (const auto& [key, value] : step.parameters.asKeyValueRange())
        parameters[key] = writeParameter(value);
    QJsonObject json{{"id", step.id},
                     {"generator", step.generator},
                     {"version", step.version},
                     {"parameters", parameters}};
    putUnless(json, "enabled", step.enabled, true);
    putUnless(json, "variation", QString::number(step.variation), "0");
    if (step.area)
        json["area"] = writeArea(*step.area);
    return json;
}

Step readStep(const JsonNode& node)
{
    Step step{node["id"].word(), node["generator"].word(), node["version"].integer(1, limits::id)};
    for (const QString& key : node["parameters"].keys())
        step.parameters[key] = readParameter(node["parameters"][key]);
    step.enabled = node["enabled"].flagOr(true);
    if (node["variation"].exists())
        step.variation = readSeed(node["variation"]);
    if (node["area"].exists())
        step.area = readArea(node["area"]);
    return step;
}

QJsonObject writeReroll(const Retouch& reroll)
{
    return {{"area", writeArea(reroll.area)},
            {"seed", writeSeed(reroll.seed)},
            {"levelSeed", writeSeed(reroll.levelSeed)}};
}

/// Rerolls and repairs are listed apart, since a preset holds only the former.
void writeRetouches(QJsonObject& json, const QList<Retouch>& retouches, const Legend* legend)
{
    QJsonArray rerolls;
    QJsonArray repairs;
    for (const Retouch& retouch : retouches) {
        if (!retouch.repair) {
            rerolls.append(writeReroll(retouch));
            continue;
        }
        if (!legend)
            continue;
        QJsonObject repair = writePatch(*retouch.repair, *legend);
        putLayout(repair, retouch.layout);
        repair["levelSeed"] = writeSeed(retouch.levelSeed);
        putUnless(repair, "afterRerolls", int(rerolls.size()), 0);
        repairs.append(repair);
    }
    putUnless(json, "rerolls", rerolls, QJsonArray());
    putUnless(json, "repairs", repairs, QJsonArray());
}

QList<Retouch> readRetouches(const JsonNode& node, const Legend* legend)
{
    // By the number of rerolls before each; a repair goes before the reroll with the same number.
    std::multimap<std::pair<int, bool>, Retouch> sorted;
    for (int count = 0; const JsonNode& item : node["rerolls"].items()) {
        sorted.insert(
            {{count++, true},
             {readArea(item["area"]), readSeed(item["seed"]), readSeed(item["levelSeed"])}});
    }
    for (const JsonNode& item : legend ? node["repairs"].items() : QList<JsonNode>()) {
        const Patch patch = readPatch(item, *legend);
        sorted.insert({{item["afterRerolls"].integerOr(0, 0, limits::id), false},
                       {.area = patch.area(),
                        .levelSeed = readSeed(item["levelSeed"]),
                        .repair = patch,
                        .layout = readLayout(item)}});
    }
    QList<Retouch> retouches;
    for (const auto& [place, retouch] : sorted)
        retouches.append(retouch);
    return retouches;
}

} // namespace

QJsonArray writeArea(const QRegion& area)
{
    return toJsonArray(area, [](const QRect& rect) {
        return QJsonObject{{"at", toJson(rect.topLeft())}, {"size", toJson(rect.size())}};
    });
}

QRegion readArea(const JsonNode& node)
{
    QRegion area;
    for (const JsonNode& rect : node.items())
        area += QRect(rect["at"].point(limits::levelSide), rect["size"].size(limits::levelSide));
    return area;
}

QString writeSeed(quint64 seed)
{
    return QString::number(seed);
}

quint64 readSeed(const JsonNode& node)
{
    const std::optional<quint64> seed = parseSeed(node.value().toString());
    if (!seed)
        node.fail(Tr::tr("expected %1").arg(Tr::tr("an unsigned 64-bit number in quotes")));
    return *seed;
}

QJsonObject writeRecipe(const Recipe& recipe, const Legend* legend)
{
    QJsonObject json{{"seed", writeSeed(recipe.seed)},
                     {"steps", toJsonArray(recipe.steps, writeStep)}};
    writeRetouches(json, recipe.retouches, legend);
    return json;
}

Recipe readRecipe(const JsonNode& node, const Legend* legend)
{
    Recipe recipe{readSeed(node["seed"])};
    for (const JsonNode& item : node["steps"].items()) {
        const Step step = readStep(item);
        if (findBy(recipe.steps, &Step::id, step.id))
            item["id"].fail(Tr::tr("this is used twice"));
        recipe.steps.append(step);
    }
    recipe.retouches = readRetouches(node, legend);
    return recipe;
}

QJsonArray writeNotices(const QList<Notice>& notices)
{
    return toJsonArray(notices, [](const Notice& notice) {
        QJsonObject json{{"message", notice.message}};
        if (notice.cell)
            json["at"] = toJson(*notice.cell);
        return json;
    });
}

QList<Notice> readNotices(const JsonNode& node)
{
    QList<Notice> notices;
    for (const JsonNode& item : node.items()) {
        Notice& notice = notices.emplace_back(Notice{item["message"].text()});
        if (item["at"].exists())
            notice.cell = item["at"].point(limits::id);
    }
    return notices;
}

} // namespace mapwright
