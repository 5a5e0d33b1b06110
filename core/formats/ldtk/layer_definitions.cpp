#include "core/formats/ldtk/layer_definitions.h"

#include "core/base/tr.h"
#include "core/formats/ldtk/rule_codec.h"

namespace mapwright::ldtk {

namespace {

/// Returns true if each group that the rule names has the members that it has in LDtk.
bool usesOriginalGroups(const PatternRule& rule, const Theme& theme, const IntGridMeaning& source)
{
    return std::ranges::all_of(rule.conditions, [&](const RuleCondition& condition) {
        const TerrainGroup* group =
            condition.terrain.startsWith(TerrainGroup::prefix)
                ? findBy(theme.terrainGroups, &TerrainGroup::name, condition.terrain.sliced(1))
                : nullptr;
        return !group || source.groups.contains(*group);
    });
}

} // namespace

LayerDefinitions::LayerDefinitions(ExportState& state, const TilesetWriter& tilesets)
    : m_state(state), m_layers(state.definitions("layers"))
{
    std::ranges::reverse(m_layers);
    const Theme* theme = state.project.theme(state.project.ldtk.theme);
    for (QJsonObject& layer : m_layers) {
        if (const Sheet* sheet = tilesets.original(layer.value("tilesetDefUid"));
            theme && sheet && noteOf(layer).contains("rules"))
            writeRules(layer, *theme, *sheet);
    }
}

void LayerDefinitions::writeRules(QJsonObject& layer, const Theme& theme, const Sheet& sheet)
{
    const QJsonObject source = layer.value("type") == "IntGrid"
                                   ? layer
                                   : withUid(layer.value("autoSourceLayerDefUid").toInt());
    const RuleCodec codec{layer, IntGridMeaning::fromNote(noteOf(source)), sheet};
    const QList<QJsonObject> oldGroups = objectsIn(layer.take("autoRuleGroups"));
    QList<QJsonObject> oldRules;
    for (const QJsonObject& group : oldGroups)
        oldRules += objectsIn(group["rules"]);
    const RuleLayer* rules =
        findBy(theme.ruleLayers, &RuleLayer::layer, noteOf(layer)["rules"].toString());
    if (!rules)
        return;

    QJsonArray groups;
    for (const RuleGroup& group : rules->groups) {
        QJsonArray written;
        for (const PatternRule& rule : group.rules) {
            m_layerRules.insert(rule.id);
            const QJsonObject* old = findWith(oldRules, "uid", rule.id);
            const std::optional<QJsonObject> json =
                old && codec.readRule(JsonNode(*old)) == rule ? *old : codec.writeRule(rule);
            if (json && usesOriginalGroups(rule, theme, codec.source)) {
                written.append(*json);
                m_liveRules.insert(rule.id);
            }
        }
        const QJsonObject* old = findWith(oldGroups, "uid", group.id);
        QJsonObject json = old ? *old : QJsonObject{{"uid", group.id}};
        json["usesWizard"] = json.value("usesWizard").toBool() && json.value("rules") == written;
        json["rules"] = written;
        json["name"] = group.name;
        json["active"] = group.isEnabled;
        json["isOptional"] = group.isOptional;
        json["requiredBiomeValues"] = QJsonArray::fromStringList(group.biomes);
        json["biomeRequirementMode"] = int(group.needsAllBiomes);
        groups.append(json);
    }
    layer["autoRuleGroups"] = groups;
    layer["displayOpacity"] = rules->opacity;
    setPair(layer, "pxOffset", rules->offset - sheet.shiftOn(rules->cellSize.width()));
}

qsizetype LayerDefinitions::indexOf(int uid) const
{
    const QJsonObject* found = findWith(m_layers, "uid", uid);
    return found ? found - m_layers.constData() : -1;
}

QJsonObject LayerDefinitions::withUid(int uid) const
{
    return m_layers.value(indexOf(uid));
}

int LayerDefinitions::findOriginal(const std::function<bool(const QJsonObject&)>& matches) const
{
    const auto found =
        std::find_if(m_layers.rbegin(), m_layers.rend(), [&](const QJsonObject& layer) {
            return !noteOf(layer).contains("added") && matches(layer);
        });
    return found == m_layers.rend() ? -1 : uidOf(*found);
}

int LayerDefinitions::findOrAdd(const QString& name, QJsonObject settings, int below)
{
    const QJsonObject note{{"added", name}, {"settings", settings}};
    const qsizetype lowest = indexOf(below) + 1;
    const QList<QJsonObject> above = m_layers.sliced(lowest);
    if (const QJsonObject* known = findWith(above, noteKey, note))
        return uidOf(*known);
    settings["uid"] = m_state.nextUid++;
    settings["identifier"] = freeIdentifier(name, m_layers);
    settings["__type"] = settings.value("type");
    settings[noteKey] = note;
    m_layers.insert(lowest, settings);
    return uidOf(settings);
}

void LayerDefinitions::defineValue(int uid, const Terrain& terrain)
{
    QJsonObject& layer = m_layers[indexOf(uid)];
    QList<QJsonObject> values = objectsIn(layer.value("intGridValues"));
    if (!findWith(values, "value", terrain.id)) {
        const bool isSideView = std::ranges::all_of(m_state.project.levels, [](const Level& level) {
            return level.rules.movement.isSideView();
        });
        const bool blocks = isSideView ? terrain.sideKind() == SideKind::Solid : !terrain.walkable;
        values.append(QJsonObject{{"value", terrain.id},
                                  {"identifier", freeIdentifier(terrain.key, values)},
                                  {"color", terrain.colour.name().toUpper()},
                                  {"groupUid", blocks ? 1 : 2}});
        layer["intGridValuesGroups"] = QJsonArray{
            QJsonObject{{"uid", 1}, {"identifier", blockingGroup}, {"color", QJsonValue()}},
            QJsonObject{{"uid", 2}, {"identifier", walkableGroup}, {"color", QJsonValue()}}};
        layer["intGridValues"] = arrayOf(values);
    }
}

} // namespace mapwright::ldtk
