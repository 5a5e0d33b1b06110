#include "core/formats/recipe_json.h"

#include "core/model/limits.h"
#include "core/model/lookup.h"
#include "core/tr.h"

namespace mapwright {

namespace {

QJsonObject writeStep(const Step& step)
{
    QJsonObject json{{"id", step.id},
                     {"generator", step.generator},
                     {"version", step.version},
                     {"parameters", QJsonObject::fromVariantMap(step.parameters)}};
    putUnless(json, "enabled", step.enabled, true);
    if (step.area) {
        json["area"] = toJsonArray(*step.area, [](const QRect& rect) {
            return QJsonObject{{"at", toJson(rect.topLeft())}, {"size", toJson(rect.size())}};
        });
    }
    return json;
}

Step readStep(const JsonNode& node)
{
    Step step{node["id"].word(), node["generator"].word(), node["version"].integer(1, limits::id)};
    // Only the generator knows what these mean, and it may not be installed.
    for (const QString& key : node["parameters"].keys())
        step.parameters[key] = node["parameters"][key].value().toVariant();
    step.enabled = node["enabled"].flagOr(true);
    if (node["area"].exists()) {
        QRegion area;
        for (const JsonNode& rect : node["area"].items())
            area +=
                QRect(rect["at"].point(limits::levelSide), rect["size"].size(limits::levelSide));
        step.area = area;
    }
    return step;
}

} // namespace

QJsonObject writeRecipe(const Recipe& recipe)
{
    // A JSON number would lose the low bits of the seed.
    return {{"seed", QString::number(recipe.seed)},
            {"steps", toJsonArray(recipe.steps, writeStep)}};
}

Recipe readRecipe(const JsonNode& node)
{
    const std::optional<quint64> seed = parseSeed(node["seed"].value().toString());
    if (!seed)
        node["seed"].fail(Tr::tr("expected %1").arg(Tr::tr("an unsigned 64-bit number in quotes")));
    Recipe recipe{*seed};
    for (const JsonNode& item : node["steps"].items()) {
        const Step step = readStep(item);
        if (findBy(recipe.steps, &Step::id, step.id))
            item["id"].fail(Tr::tr("this is used twice"));
        recipe.steps.append(step);
    }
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
