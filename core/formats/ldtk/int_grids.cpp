#include "core/formats/ldtk/int_grids.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/edit/legend_edits.h"
#include "core/formats/ldtk/ldtk_json.h"
#include "core/model/side_view.h"

#include <QRegularExpression>

namespace mapwright::ldtk {

namespace {

bool soundsSolid(const QString& name)
{
    static const QRegularExpression words("wall|solid|colli|block|obstacle|rock|stone|brick",
                                          QRegularExpression::CaseInsensitiveOption);
    return name.contains(words);
}

bool soundsOpen(const QString& name)
{
    static const QRegularExpression words(
        "floor|path|road|grass|sand|carpet|bridge|door|stair|ladder|rope|vine|platform|one_?way|^"
        "air|^bg|background|deco|spawn|walk",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(words) && !name.contains("wall", Qt::CaseInsensitive);
}

QString nameOfValue(const JsonNode& value)
{
    return value["identifier"].textOr({});
}

bool isCalled(const JsonNode& value, const QString& name)
{
    return nameOfValue(value).compare(name, Qt::CaseInsensitive) == 0 ||
           name == QString::number(value["value"].value().toInt());
}

/// Returns whether the value blocks, or nullopt if its group does not say.
std::optional<bool> statedBlocking(const JsonNode& layer, const JsonNode& value)
{
    const QList<QJsonObject> groups = objectsIn(layer["intGridValuesGroups"].value());
    const QJsonObject* group = findWith(groups, "uid", value["groupUid"].value());
    const QString name = group ? group->value("identifier").toString().toLower() : QString();
    if (name != blockingGroup && name != walkableGroup)
        return std::nullopt;
    return name == blockingGroup;
}

/// Returns the standard terrain of that name, in the singular or the plural.
const Terrain* terrainCalled(const Legend& legend, const QString& name)
{
    const QString key = name.toLower();
    const Terrain* same = legend.terrain(key);
    return same || !key.endsWith(u's') ? same : legend.terrain(key.chopped(1));
}

/// Returns the value that a generator's walls should have, or 0.
int wallValueOf(const Legend& legend, const JsonNode& layer)
{
    std::pair best(0, 0);
    for (const JsonNode& value : layer["intGridValues"].items()) {
        const QString name = nameOfValue(value);
        const Terrain* known = terrainCalled(legend, name);
        const int rank = known ? 3 * int(known->role == Terrain::Role::Wall)
                               : int(!soundsOpen(name) && !sideKindCalled(name)) +
                                     int(name.contains("wall", Qt::CaseInsensitive));
        if (rank > 0 && statedBlocking(layer, value).value_or(true))
            best = std::max(best, std::pair(rank, -value["value"].integer(1, groupCodeStep - 1)));
    }
    return -best.second;
}

QJsonObject keysToJson(const QMap<int, QString>& keys)
{
    QJsonObject json;
    for (const auto& [number, key] : keys.asKeyValueRange())
        json[QString::number(number)] = key;
    return json;
}

QMap<int, QString> keysFromJson(const QJsonObject& json)
{
    QMap<int, QString> keys;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        keys[entry.key().toInt()] = entry->toString();
    return keys;
}

} // namespace

QJsonObject IntGridMeaning::toNote() const
{
    QJsonObject members;
    for (const TerrainGroup& group : groups)
        members[group.name] = QJsonArray::fromStringList(group.terrains);
    return {{"subjects", keysToJson(subjects)},
            {"terrains", keysToJson(terrains)},
            {"empty", emptyTerrain},
            {"groups", members}};
}

IntGridMeaning IntGridMeaning::fromNote(const QJsonObject& note)
{
    IntGridMeaning meaning{keysFromJson(note["subjects"].toObject()),
                           keysFromJson(note["terrains"].toObject()), note["empty"].toString()};
    const QJsonObject members = note["groups"].toObject();
    for (auto entry = members.begin(); entry != members.end(); ++entry)
        meaning.groups.append({entry.key(), entry->toVariant().toStringList()});
    return meaning;
}

qsizetype ruleCountFor(const QList<JsonNode>& layers, int uid)
{
    qsizetype count = 0;
    for (const JsonNode& layer : layers) {
        if (layer["uid"].value() != uid && layer["autoSourceLayerDefUid"].value() != uid)
            continue;
        for (const JsonNode& group : layer["autoRuleGroups"].items())
            count += group["rules"].items().size();
    }
    return count;
}

int mainIntGridOf(const QList<JsonNode>& layers, const QStringList& wantedNames)
{
    std::tuple best(false, false, false, qsizetype{0});
    int mainUid = -1;
    for (const JsonNode& layer : layers) {
        if (layer["type"].text() != u"IntGrid")
            continue;
        const int uid = layer["uid"].integer(0, limits::id);
        const QList<JsonNode> values = layer["intGridValues"].items();
        const auto hasValue = [&](const QString& name) {
            return std::ranges::any_of(
                values, [&](const JsonNode& value) { return isCalled(value, name); });
        };
        const std::tuple rank(
            std::ranges::any_of(wantedNames, hasValue), soundsSolid(layer["identifier"].text()),
            std::ranges::any_of(values, soundsSolid, nameOfValue), ruleCountFor(layers, uid));
        if (mainUid < 0 || rank > best) {
            best = rank;
            mainUid = uid;
        }
    }
    return mainUid;
}

IntGridReader::IntGridReader(Legend& legend, QMap<QString, QString> mapping, Purpose purpose)
    : m_legend(legend), m_mapping(std::move(mapping)), m_purpose(purpose),
      m_takenTerrains(m_mapping.keyBegin(), m_mapping.keyEnd())
{
    QStringList keys;
    for (const Terrain& terrain : std::as_const(legend.terrains))
        keys.append(terrain.key);
    for (const QString& key : m_mapping.keys()) {
        if (!keys.contains(key))
            throw Error(
                Tr::tr("there is no terrain \"%1\"; there are %2").arg(key, keys.join(", ")));
    }
}

void IntGridReader::requireMappingUsed() const
{
    for (const auto& [key, name] : m_mapping.asKeyValueRange()) {
        if (!m_mappedTerrains.contains(key))
            throw Error(Tr::tr("there is no IntGrid value \"%1\"; there are %2")
                            .arg(name, m_valueNames.join(", ")));
    }
}

QStringList IntGridReader::terrainsFor(const JsonNode& value, const Source& source)
{
    const QString number = QString::number(value["value"].integer(1, groupCodeStep - 1));
    const QString name = nameOfValue(value).isEmpty()
                             ? source.layer["identifier"].text() + u' ' + number
                             : nameOfValue(value);
    m_valueNames.append(nameOfValue(value).isEmpty() ? number : name);
    QStringList keys;
    for (const auto& [key, wanted] : m_mapping.asKeyValueRange()) {
        if (!m_mappedTerrains.contains(key) && isCalled(value, wanted)) {
            keys.append(key);
            m_mappedTerrains.insert(key);
        }
    }
    return keys.isEmpty() ? QStringList{findOrAddTerrain(value, name, source)} : keys;
}

QString IntGridReader::findOrAddTerrain(const JsonNode& value, const QString& name,
                                        const Source& source)
{
    const bool ownsLegend = m_purpose == Purpose::NewProject;
    const Terrain* known = value["value"].value() == source.wall
                               ? m_legend.terrainWith(Terrain::Role::Wall)
                               : terrainCalled(m_legend, name);
    // A cell of LDtk's has one value. Rules would see the ground below a feature as a second one.
    const bool needsGround = source.hasRules && m_purpose != Purpose::Theme;
    const bool isNew = !known || m_takenTerrains.contains(known->key) ||
                       (needsGround && !ownsLegend && known->isFeature());
    const bool isOpen = known ? known->walkable : soundsOpen(name);
    Terrain& terrain =
        *findBy(m_legend.terrains, &Terrain::id, isNew ? addTerrain(m_legend, name) : known->id);
    m_takenTerrains.insert(terrain.key);
    if (needsGround)
        terrain.ground = 0;

    const std::optional<bool> stated = statedBlocking(source.layer, value);
    const bool isSolidLayer = source.isMain || soundsSolid(source.layer["identifier"].text());
    // The standard terrains of side view do not settle what blocks from above.
    if (isNew || (ownsLegend && (stated || terrain.side)))
        terrain.walkable = !stated.value_or(soundsSolid(name) || (!isOpen && isSolidLayer));
    if (isNew)
        terrain.side = sideKindCalled(name);
    if (isNew || (ownsLegend && name != terrain.key)) {
        terrain.name = name;
        terrain.colour = QColor(value["color"].colour().rgb());
    }
    if (!terrain.walkable && !stated) {
        m_guessedBlocking.append(name);
        m_isUnsure = m_isUnsure || !soundsSolid(name);
    }
    return terrain.key;
}

QString IntGridReader::addGroup(IntGridMeaning& meaning, const QString& name,
                                const QStringList& terrains)
{
    m_groupNames.append(
        firstFreeName(name.isEmpty() ? "_" : name, " ",
                      [this](const QString& tried) { return m_groupNames.contains(tried); }));
    return meaning.groups.emplace_back(TerrainGroup{m_groupNames.last(), terrains}).key();
}

IntGridMeaning IntGridReader::read(const JsonNode& layer, bool isMain, bool hasRules)
{
    const QString layerName = layer["identifier"].text();
    const QList<JsonNode> values = layer["intGridValues"].items();
    const int wall = isMain && m_mapping.isEmpty() ? wallValueOf(m_legend, layer) : 0;
    IntGridMeaning meaning;
    QStringList all;
    QMap<int, QStringList> byGroup;
    for (const JsonNode& value : values) {
        const int number = value["value"].integer(1, groupCodeStep - 1);
        if (meaning.terrains.contains(number))
            value["value"].fail(Tr::tr("this is used twice"));
        const QStringList keys = terrainsFor(value, {layer, isMain, hasRules, wall});
        meaning.terrains[number] = keys.first();
        meaning.subjects[number] =
            keys.size() == 1 ? keys.first() : addGroup(meaning, nameOfValue(value), keys);
        all += keys;
        byGroup[value["groupUid"].integerOr(0, 0, groupCodeStep - 2)] += keys;
    }

    meaning.subjects[anyValueCode] = addGroup(meaning, layerName, all);
    const QList<QJsonObject> named = objectsIn(layer["intGridValuesGroups"].value());
    for (const auto& [uid, keys] : byGroup.asKeyValueRange()) {
        const QJsonObject* group = findWith(named, "uid", uid);
        const QString name = group ? group->value("identifier").toString() : QString();
        meaning.subjects[(uid + 1) * groupCodeStep] =
            named.isEmpty()
                ? meaning.subjects.value(anyValueCode)
                : addGroup(meaning, name.isEmpty() ? layerName + u' ' + QString::number(uid) : name,
                           keys);
    }

    // The main layer's empty cells are the floor, unless it has a value for that.
    if (const Terrain* floor = m_legend.terrainWith(Terrain::Role::Floor);
        isMain && floor && !m_takenTerrains.contains(floor->key)) {
        meaning.emptyTerrain = floor->key;
        m_takenTerrains.insert(floor->key);
    }
    return meaning;
}

} // namespace mapwright::ldtk
