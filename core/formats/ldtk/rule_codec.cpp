#include "core/formats/ldtk/rule_codec.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/formats/ldtk/ldtk_json.h"
#include "core/model/legend.h"

namespace mapwright::ldtk {

namespace {

QStringList checkerNames()
{
    return {"None", "Horizontal", "Vertical"};
}

QList<RuleCondition> readPattern(const RuleCodec& codec, const JsonNode& node)
{
    const int size = node["size"].integer(1, 2 * PatternRule::maxRadius + 1);
    const QList<JsonNode> entries = node["pattern"].items();
    if (size % 2 == 0 || entries.size() != qsizetype{size} * size)
        node["pattern"].fail(
            Tr::tr("expected %1").arg(Tr::tr("a square of numbers with an odd size")));
    QList<RuleCondition> conditions;
    for (int index = 0; index < entries.size(); ++index) {
        const int code = entries[index].integer(-limits::id, limits::id);
        // A value that no longer exists becomes a group with no terrains.
        if (code != 0)
            conditions.append(
                {{index % size - size / 2, index / size - size / 2},
                 codec.source.subjects.value(std::abs(code), TerrainGroup::prefix +
                                                                 QString::number(std::abs(code))),
                 code < 0});
    }
    return conditions;
}

/// Returns each tile's shift within a stamp of LDtk's, which keeps the arrangement that the tiles
/// have in the sheet.
QList<QPoint> stampOffsets(const RuleCodec& codec, const QList<int>& ids, QPointF pivot)
{
    QRect bounds;
    for (const int id : ids)
        bounds |= QRect(codec.sheet.placeOf(id), QSize(1, 1));
    const QPointF first(
        bounds.left() + pivot.x() * (bounds.width() - 1) - codec.layer["tilePivotX"].toDouble(),
        bounds.top() + pivot.y() * (bounds.height() - 1) - codec.layer["tilePivotY"].toDouble());
    const auto pixels = [&](double cells) {
        return int(std::clamp<double>(cells * codec.layer["gridSize"].toInt(),
                                      -PatternRule::maxOffset, PatternRule::maxOffset));
    };
    QList<QPoint> offsets;
    for (const int id : ids)
        offsets.append({pixels(codec.sheet.placeOf(id).x() - first.x()),
                        pixels(codec.sheet.placeOf(id).y() - first.y())});
    return offsets;
}

RuleStamp readStamp(const RuleCodec& codec, const QList<JsonNode>& list, const JsonNode& rule)
{
    QList<int> ids;
    for (const JsonNode& id : list)
        ids.append(id.integer(0, limits::id));
    const QList<QPoint> offsets =
        rule["tileMode"].textOr({}) == u"Stamp"
            ? stampOffsets(codec, ids,
                           {rule["pivotX"].numberOr(0, -1, 2), rule["pivotY"].numberOr(0, -1, 2)})
            : QList<QPoint>(ids.size());
    RuleStamp stamp;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        if (const TileRef tile = codec.sheet.tileOf(ids[index]); !tile.isNull())
            stamp.tiles.append({tile, offsets[index]});
        else if (codec.onMissingTile)
            codec.onMissingTile(list[index]);
        stamp.hidesCell |= QStringView(codec.sheet.opaqueTiles).mid(ids[index], 1) == u"1";
    }
    return stamp;
}

QList<RuleStamp> readStamps(const RuleCodec& codec, const JsonNode& node)
{
    QList<RuleStamp> stamps;
    for (const JsonNode& list : node["tileRectsIds"].items())
        stamps.append(readStamp(codec, list.items(), node));
    return stamps;
}

/// Returns 0 if LDtk has no number for it.
int codeOf(const RuleCodec& codec, const RuleCondition& condition)
{
    const IntGridMeaning& source = codec.source;
    int code = source.subjects.key(condition.terrain);
    if (condition.terrain == source.emptyTerrain)
        code = -anyValueCode;
    else if (condition.terrain == source.subjects.value(anyValueCode))
        code = anyValueCode;
    return condition.isNegated ? -code : code;
}

bool writePattern(const RuleCodec& codec, const PatternRule& rule, QJsonObject& json)
{
    int radius = 0;
    for (const RuleCondition& condition : rule.conditions)
        radius = std::max({radius, std::abs(condition.at.x()), std::abs(condition.at.y())});
    const int size = 2 * radius + 1;
    QList<int> codes(qsizetype{size} * size);
    for (const RuleCondition& condition : rule.conditions) {
        int& code = codes[(condition.at.y() + radius) * size + condition.at.x() + radius];
        if (std::exchange(code, codeOf(codec, condition)) != 0 || code == 0)
            return false;
    }
    json["size"] = size;
    json["pattern"] = toJsonArray(codes, std::identity());
    const int outside = codec.source.terrains.key(rule.outside);
    if (!rule.outside.isEmpty())
        json["outOfBoundsValue"] = outside;
    return outside != 0 || rule.outside.isEmpty() || rule.outside == codec.source.emptyTerrain ||
           rule.outside == Legend::emptyKey;
}

/// Writes the stamps with this pivot, or as single tiles if there is none. All must then need the
/// same further shift.
bool writeStamps(const RuleCodec& codec, const PatternRule& rule, std::optional<QPointF> pivot,
                 QJsonObject& json)
{
    QJsonArray lists;
    std::optional<QPoint> shift;
    for (const RuleStamp& stamp : rule.stamps) {
        QList<int> ids;
        for (const RuleStamp::Tile& part : stamp.tiles)
            ids.append(part.tile.flips() == 0 ? codec.sheet.idOf(part.tile) : -1);
        if (ids.contains(-1))
            return false;
        const QList<QPoint> offsets =
            pivot ? stampOffsets(codec, ids, *pivot) : QList<QPoint>(ids.size());
        for (qsizetype index = 0; index < ids.size(); ++index) {
            const QPoint rest = stamp.tiles[index].offset - offsets[index];
            if (std::exchange(shift, rest).value_or(rest) != rest)
                return false;
        }
        lists.append(toJsonArray(ids, std::identity()));
    }
    const QPoint offset = rule.offset + shift.value_or(QPoint());
    json["tileRectsIds"] = lists;
    json["tileMode"] = pivot ? "Stamp" : "Single";
    json["pivotX"] = pivot.value_or(QPointF()).x();
    json["pivotY"] = pivot.value_or(QPointF()).y();
    json["tileXOffset"] = offset.x();
    json["tileYOffset"] = offset.y();
    return true;
}

bool writeStamps(const RuleCodec& codec, const PatternRule& rule, QJsonObject& json)
{
    if (writeStamps(codec, rule, std::nullopt, json))
        return true;
    for (const double y : {0.0, 0.5, 1.0}) {
        for (const double x : {0.0, 0.5, 1.0}) {
            if (writeStamps(codec, rule, QPointF(x, y), json))
                return true;
        }
    }
    return false;
}

} // namespace

PatternRule RuleCodec::readRule(const JsonNode& node) const
{
    const auto pair = [&](const QString& pattern, int missing, int minimum, int maximum) {
        return QPoint(node[pattern.arg("X")].integerOr(missing, minimum, maximum),
                      node[pattern.arg("Y")].integerOr(missing, minimum, maximum));
    };
    constexpr int reach = PatternRule::maxOffset;
    constexpr int spacing = PatternRule::maxSpacing;
    PatternRule rule{.id = node["uid"].integer(0, limits::id),
                     .isEnabled = node["active"].flagOr(true),
                     .conditions = readPattern(*this, node),
                     .symmetry = {node["flipX"].flagOr(false), node["flipY"].flagOr(false)},
                     .stamps = readStamps(*this, node),
                     .chance = node["chance"].numberOr(1, 0, 1),
                     .spacing = {node["xModulo"].integerOr(1, 1, spacing),
                                 node["yModulo"].integerOr(1, 1, spacing)},
                     .phase = {node["xOffset"].integerOr(0, -spacing, spacing),
                               node["yOffset"].integerOr(0, -spacing, spacing)},
                     .offset = pair("tile%1Offset", 0, -reach, reach),
                     .minJitter = pair("tileRandom%1Min", 0, -reach, reach),
                     .maxJitter = pair("tileRandom%1Max", 0, -reach, reach),
                     .opacity = node["alpha"].numberOr(1, 0, 1),
                     .stopsOnMatch = node["breakOnMatch"].flagOr(true)};
    if (node["outOfBoundsValue"].exists())
        rule.outside = source.terrains.value(node["outOfBoundsValue"].integer(0, limits::id),
                                             source.emptyTerrain);
    if (node["checker"].exists())
        rule.checker = node["checker"].oneOf<PatternRule::Checker>(checkerNames());
    if (node["perlinActive"].flagOr(false))
        rule.noise = RuleNoise{int(node["perlinSeed"].numberOr(0, -limits::id, limits::id)),
                               node["perlinScale"].numberOr(0.2, 0, 100),
                               int(node["perlinOctaves"].numberOr(2, 1, RuleNoise::maxOctaves))};
    return rule;
}

RuleGroup RuleCodec::readGroup(const JsonNode& node) const
{
    RuleGroup group{.id = node["uid"].integer(0, limits::id),
                    .name = node["name"].textOr({}),
                    .isEnabled = node["active"].flagOr(true),
                    .isOptional = node["isOptional"].flagOr(false),
                    .biomes = node["requiredBiomeValues"].texts(),
                    .needsAllBiomes = node["biomeRequirementMode"].integerOr(0, 0, 1) == 1};
    for (const JsonNode& rule : node["rules"].items())
        group.rules.append(readRule(rule));
    return group;
}

std::optional<QJsonObject> RuleCodec::writeRule(const PatternRule& rule) const
{
    QJsonObject json{{"uid", rule.id},
                     {"active", rule.isEnabled},
                     {"alpha", rule.opacity},
                     {"chance", rule.chance},
                     {"breakOnMatch", rule.stopsOnMatch},
                     {"flipX", rule.symmetry.mirrorsX},
                     {"flipY", rule.symmetry.mirrorsY},
                     {"xModulo", rule.spacing.width()},
                     {"yModulo", rule.spacing.height()},
                     {"xOffset", rule.phase.x()},
                     {"yOffset", rule.phase.y()},
                     {"checker", checkerNames()[int(rule.checker)]},
                     {"tileRandomXMin", rule.minJitter.x()},
                     {"tileRandomXMax", rule.maxJitter.x()},
                     {"tileRandomYMin", rule.minJitter.y()},
                     {"tileRandomYMax", rule.maxJitter.y()},
                     {"perlinActive", rule.noise.has_value()}};
    const RuleNoise noise = rule.noise.value_or(RuleNoise());
    json["perlinSeed"] = noise.seed;
    json["perlinScale"] = noise.scale;
    json["perlinOctaves"] = noise.octaves;
    if (rule.symmetry.rotates || noise.threshold != 0 || !writePattern(*this, rule, json) ||
        !writeStamps(*this, rule, json))
        return std::nullopt;
    return json;
}

} // namespace mapwright::ldtk
