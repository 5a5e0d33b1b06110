#include "core/formats/project/recipe_json.h"

#include "core/base/limits.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include "core/formats/project/json_fields.h"
#include "core/formats/project/patch_json.h"
#include "core/formats/project/script_json.h"

#include <map>

namespace mapwright {

namespace {

/// Writes a multi-line string as an array of lines, so that an example looks like its map.
QJsonValue writeParameter(const QVariant& value)
{
    if (value.typeId() == QMetaType::QString && value.toString().contains(u'\n'))
        return QJsonArray::fromStringList(value.toString().split(u'\n'));
    return QJsonValue::fromVariant(value);
}

/// Reads a value without validating it. Only the generator knows what the value means, and the
/// generator may not be installed.
QVariant readParameter(const JsonNode& node)
{
    const QJsonArray lines = node.value().toArray();
    const auto isText = [](const QJsonValue& line) { return line.isString(); };
    if (!lines.isEmpty() && std::all_of(lines.begin(), lines.end(), isText))
        return node.texts().join(u'\n');
    return node.variant();
}

const auto& recipeRecord()
{
    using namespace fields;
    static const Record members{Field{"id", &Step::id, word, Required},
                                Field{"generator", &Step::generator, word, Required},
                                Field{"version", &Step::version, whole(1, limits::id), Required},
                                Field{"parameters", &Step::parameters,
                                      byKey(Codec{writeParameter, readParameter}), Written},
                                Field{"enabled", &Step::enabled, flag},
                                Field{"variation", &Step::variation, seed},
                                Field{"area", &Step::area, optional(Codec{writeArea, readArea})}};
    static const Codec step{[](const Step& value, const QDir& folder) {
                                QJsonObject json = members.write(value, folder);
                                writeStepScript(json, value, folder);
                                return json;
                            },
                            [](const JsonNode& node, const QDir& folder) {
                                Step value = members.read(node, folder);
                                readStepScript(value, node, folder);
                                return value;
                            }};
    const auto requireUniqueIds = [](const QList<Step>& steps, const JsonNode& node) {
        QSet<QString> ids;
        for (const Step& each : steps) {
            if (ids.contains(each.id))
                node.items()[ids.size()]["id"].fail(Tr::tr("this is used twice"));
            ids.insert(each.id);
        }
    };
    static const Record record{
        Field{"seed", &Recipe::seed, seed, Required},
        Field{"steps", &Recipe::steps, checked(listOf(step), requireUniqueIds), Written}};
    return record;
}

const auto& rerollRecord()
{
    using namespace fields;
    static const Record record{Field{"area", &Retouch::area, Codec{writeArea, readArea}, Written},
                               Field{"seed", &Retouch::seed, seed, Required},
                               Field{"levelSeed", &Retouch::levelSeed, seed, Required}};
    return record;
}

/// Returns the record of the repair fields that are stored next to the fields of its patch.
const auto& repairRecord()
{
    using namespace fields;
    static const Record record{Field{"levelSeed", &Retouch::levelSeed, seed, Required},
                               Field{"layout", &Retouch::layout, seed},
                               Field{"move", &Retouch::isMove, flag}};
    return record;
}

/// Writes rerolls and repairs as separate lists, because a preset contains only rerolls.
void writeRetouches(QJsonObject& json, const QList<Retouch>& retouches, const Legend* legend)
{
    QJsonArray rerolls;
    QJsonArray repairs;
    for (const Retouch& retouch : retouches) {
        if (!retouch.repair) {
            rerolls.append(rerollRecord().write(retouch, {}));
        } else if (legend) {
            QJsonObject repair = writePatch(*retouch.repair, *legend);
            repairRecord().writeInto(repair, retouch, {});
            putUnless(repair, "afterRerolls", int(rerolls.size()), 0);
            repairs.append(repair);
        }
    }
    putUnless(json, "rerolls", rerolls, QJsonArray());
    putUnless(json, "repairs", repairs, QJsonArray());
}

QList<Retouch> readRetouches(const JsonNode& node, const Legend* legend)
{
    // Sorted by the number of earlier rerolls. A repair comes before the reroll with the same
    // number.
    std::multimap<std::pair<int, bool>, Retouch> sorted;
    for (int count = 0; const JsonNode& item : node["rerolls"].items())
        sorted.insert({{count++, true}, rerollRecord().read(item, {})});
    for (const JsonNode& item : legend ? node["repairs"].items() : QList<JsonNode>()) {
        const Patch patch = readPatch(item, *legend);
        Retouch repair{.area = patch.area(), .repair = patch};
        repairRecord().readInto(repair, item, {});
        sorted.insert({{item["afterRerolls"].integerOr(0, 0, limits::id), false}, repair});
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

QJsonObject writeRecipe(const Recipe& recipe, const QDir& folder, const Legend* legend)
{
    QJsonObject json = recipeRecord().write(recipe, folder);
    writeRetouches(json, recipe.retouches, legend);
    return json;
}

Recipe readRecipe(const JsonNode& node, const QDir& folder, const Legend* legend)
{
    Recipe recipe = recipeRecord().read(node, folder);
    recipe.retouches = readRetouches(node, legend);
    return recipe;
}

} // namespace mapwright
