#include "core/formats/project/rule_json.h"

#include "core/formats/project/json_fields.h"
#include "core/formats/project/theme_json.h"

namespace mapwright {

namespace {

QJsonValue writeCondition(const RuleCondition& condition)
{
    return QJsonArray{condition.at.x(), condition.at.y(), condition.isNegated ? "not" : "is",
                      condition.terrain};
}

RuleCondition readCondition(const JsonNode& node)
{
    constexpr int radius = PatternRule::maxRadius;
    const QList<JsonNode> parts = node.items();
    if (parts.size() != 4)
        node.fail(Tr::tr("expected %1").arg(Tr::tr("x, y, \"is\" or \"not\", and a terrain")));
    return {{parts[0].integer(-radius, radius), parts[1].integer(-radius, radius)},
            parts[3].word(),
            parts[2].oneOf<int>({"is", "not"}) == 1};
}

QJsonValue writeStampTile(const RuleStamp::Tile& part)
{
    return part.offset.isNull()
               ? QJsonValue(writeTile(part.tile))
               : QJsonArray{writeTile(part.tile), part.offset.x(), part.offset.y()};
}

RuleStamp::Tile readStampTile(const JsonNode& node)
{
    constexpr int reach = PatternRule::maxOffset;
    const QList<JsonNode> parts = node.value().isArray() ? node.items() : QList{node};
    if ((parts.size() != 1 && parts.size() != 3) || readTile(parts[0]).isNull())
        node.fail(Tr::tr("expected %1").arg(Tr::tr("a tile, or a tile with x and y")));
    return {readTile(parts[0]), parts.size() == 1 ? QPoint()
                                                  : QPoint(parts[1].integer(-reach, reach),
                                                           parts[2].integer(-reach, reach))};
}

auto ruleNoiseRecord()
{
    using namespace fields;
    return Record{Field{"seed", &RuleNoise::seed, whole(-limits::id, limits::id)},
                  Field{"scale", &RuleNoise::scale, real(0, 100)},
                  Field{"octaves", &RuleNoise::octaves, whole(1, RuleNoise::maxOctaves)},
                  Field{"threshold", &RuleNoise::threshold, real(-2, 2)}};
}

auto patternRuleRecord()
{
    using namespace fields;
    using Rule = PatternRule;
    const Record stamp{
        Field{"tiles", &RuleStamp::tiles, listOf(Codec{writeStampTile, readStampTile}), Written},
        Field{"hidesCell", &RuleStamp::hidesCell, flag}};
    return Record{
        Field{"id", &Rule::id, whole(0, limits::id), Required},
        Field{"name", &Rule::name, text},
        Field{"enabled", &Rule::isEnabled, flag},
        Field{"pattern", &Rule::conditions, listOf(Codec{writeCondition, readCondition})},
        Field{"outside", &Rule::outside, text},
        Flattened{&Rule::symmetry, symmetryRecord()},
        Field{"stamps", &Rule::stamps, listOf(stamp)},
        Field{"chance", &Rule::chance, real(0, 1)},
        Field{"spacing", &Rule::spacing, size(1, Rule::maxSpacing)},
        Field{"phase", &Rule::phase, point(Rule::maxSpacing)},
        Field{"checker", &Rule::checker, choice<Rule::Checker>({"none", "rows", "columns"})},
        Field{"noise", &Rule::noise, optional(ruleNoiseRecord())},
        Field{"offset", &Rule::offset, point(Rule::maxOffset)},
        Field{"minJitter", &Rule::minJitter, point(Rule::maxOffset)},
        Field{"maxJitter", &Rule::maxJitter, point(Rule::maxOffset)},
        Field{"opacity", &Rule::opacity, real(0, 1)},
        Field{"stop", &Rule::stopsOnMatch, flag}};
}

const auto& themeRulesRecord()
{
    using namespace fields;
    static const Record group{Field{"id", &RuleGroup::id, whole(0, limits::id), Required},
                              Field{"name", &RuleGroup::name, text},
                              Field{"enabled", &RuleGroup::isEnabled, flag},
                              Field{"optional", &RuleGroup::isOptional, flag},
                              Field{"biomes", &RuleGroup::biomes, texts},
                              Field{"needsAllBiomes", &RuleGroup::needsAllBiomes, flag},
                              Field{"rules", &RuleGroup::rules, listOf(patternRuleRecord())}};
    static const Record layer{Field{"layer", &RuleLayer::layer, text, Required},
                              Field{"cellSize", &RuleLayer::cellSize, size(1, limits::tileSide)},
                              Field{"offset", &RuleLayer::offset, point(PatternRule::maxOffset)},
                              Field{"opacity", &RuleLayer::opacity, real(0, 1)},
                              Field{"biomeField", &RuleLayer::biomeField, text},
                              Field{"groups", &RuleLayer::groups, listOf(group)}};
    static const Record terrains{Field{"name", &TerrainGroup::name, word, Required},
                                 Field{"terrains", &TerrainGroup::terrains, texts},
                                 Field{"noise", &TerrainGroup::noise, optional(ruleNoiseRecord())}};
    static const Record record{Field{"ruleLayers", &Theme::ruleLayers, listOf(layer)},
                               Field{"terrainGroups", &Theme::terrainGroups, listOf(terrains)}};
    return record;
}

} // namespace

void writeRules(QJsonObject& json, const Theme& theme)
{
    themeRulesRecord().writeInto(json, theme, {});
}

void readRules(const JsonNode& node, Theme& theme)
{
    themeRulesRecord().readInto(theme, node, {});
    QStringList names;
    QSet<int> ids;
    const auto requireNewId = [&](const JsonNode& item) {
        const int id = item["id"].value().toInt();
        if (ids.contains(id))
            item["id"].fail(Tr::tr("this is used twice"));
        ids.insert(id);
        if (ids.size() > Theme::maxRules)
            item.fail(Tr::tr("a theme has at most %1 rules and groups").arg(Theme::maxRules));
    };
    for (const JsonNode& layer : node["ruleLayers"].items()) {
        names.append(theme.layers[layer["layer"].oneOf<int>(theme.layers)]);
        if (names.removeDuplicates() > 0)
            layer["layer"].fail(Tr::tr("this is used twice"));
        for (const JsonNode& group : layer["groups"].items()) {
            requireNewId(group);
            std::ranges::for_each(group["rules"].items(), requireNewId);
        }
    }
}

} // namespace mapwright
