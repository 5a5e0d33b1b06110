#include "core/themes/rule_edits.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/themes/theme_edits.h"
#include "core/themes/theme_layers.h"

namespace mapwright {

namespace {

Theme& themeOfLevel(Project& project, int levelId)
{
    return themeToEdit(project, project.level(levelId)->theme);
}

int takeRuleId(const Project& project, const Theme& theme)
{
    qsizetype count = 0;
    for (const RuleLayer& layer : theme.ruleLayers) {
        for (const RuleGroup& group : layer.groups)
            count += 1 + group.rules.size();
    }
    const int id = nextRuleId(project, theme);
    if (count >= Theme::maxRules || id > limits::id)
        throw Error(Tr::tr("A theme has at most %1 rules and groups.").arg(Theme::maxRules));
    return id;
}

/// Returns the topmost auto layer of the level's top level, or the end.
auto topAutoLayer(Level& level)
{
    const auto found = std::find_if(level.layers.rbegin(), level.layers.rend(),
                                    [](const Layer& layer) { return layer.as<AutoLayer>(); });
    return found == level.layers.rend() ? level.layers.end() : std::prev(found.base());
}

/// Returns the index of a rule layer that draws above all other art, unshifted and opaque. Adds one
/// if there is none.
qsizetype topRuleLayer(Project& project, int levelId)
{
    const Theme& theme = themeOfLevel(project, levelId);
    Level& level = *project.level(levelId);
    const auto automatic = topAutoLayer(level);
    const RuleLayer* top =
        findBy(theme.ruleLayers, &RuleLayer::layer,
               automatic == level.layers.end() ? theme.layers.last()
                                               : automatic->as<AutoLayer>()->ruleLayer);
    if (top && top->opacity == 1 && top->offset.isNull() && top->cellSize == level.tileSize)
        return top - theme.ruleLayers.constData();
    return addRuleLayer(project, levelId, "decoration");
}

/// Moves `list[index]` by one place. At the end of the list it goes to the near end of `neighbour`,
/// if there is one.
template <typename Item>
void moveByOne(QList<Item>& list, qsizetype index, bool isUp, QList<Item>* neighbour)
{
    if (const qsizetype target = index + (isUp ? -1 : 1); target >= 0 && target < list.size())
        list.move(index, target);
    else if (neighbour)
        neighbour->insert(isUp ? neighbour->size() : 0, list.takeAt(index));
}

/// Returns the theme's rule layers as the editor lists them: topmost first.
QList<RuleLayer*> ruleLayersFromTop(Theme& theme)
{
    QList<RuleLayer*> layers;
    for (const QString& name : std::as_const(theme.layers)) {
        if (RuleLayer* layer = findBy(theme.ruleLayers, &RuleLayer::layer, name))
            layers.prepend(layer);
    }
    return layers;
}

void removeAutoLayers(std::vector<Layer>& layers, const QString& ruleLayer)
{
    std::erase_if(layers, [&](const Layer& layer) {
        return layer.as<AutoLayer>() && layer.as<AutoLayer>()->ruleLayer == ruleLayer;
    });
    for (Layer& layer : layers)
        removeAutoLayers(layer.children, ruleLayer);
}

} // namespace

RulePlace placeOfRule(const Theme& theme, int id)
{
    for (qsizetype layer = 0; layer < theme.ruleLayers.size(); ++layer) {
        const QList<RuleGroup>& groups = theme.ruleLayers[layer].groups;
        for (qsizetype group = 0; group < groups.size(); ++group) {
            if (groups[group].id == id)
                return {layer, group};
            if (const PatternRule* rule = findBy(groups[group].rules, &PatternRule::id, id))
                return {layer, group, rule - groups[group].rules.constData()};
        }
    }
    return {};
}

const PatternRule* ruleAt(const Theme& theme, RulePlace place)
{
    return place.rule < 0 ? nullptr
                          : &theme.ruleLayers[place.layer].groups[place.group].rules[place.rule];
}

int nextRuleId(const Project& project, const Theme& theme)
{
    int id = theme.id == project.ldtk.theme
                 ? std::clamp(project.ldtk.root["nextUid"].toInt(), 1, limits::id)
                 : 1;
    for (const RuleLayer& layer : theme.ruleLayers) {
        for (const RuleGroup& group : layer.groups)
            id = std::max({id, group.id + 1, nextIdIn(group.rules)});
    }
    return id;
}

qsizetype addRuleLayer(Project& project, int levelId, const QString& name)
{
    Theme& theme = themeOfLevel(project, levelId);
    const QString free = insertLayer(theme, theme.layers.size(), name);
    theme.ruleLayers.append({.layer = free, .cellSize = project.level(levelId)->tileSize});
    // A terrain layer would draw the new rules below its auto layers.
    for (Level& level : project.levels) {
        const auto top = topAutoLayer(level);
        if (level.theme != theme.id || top == level.layers.end() ||
            !level.layer(level.baseLayers.terrain))
            continue;
        Layer added = level.makeLayer(Layer::Kind::Auto, free);
        added.content = AutoLayer{level.baseLayers.terrain, free, top->as<AutoLayer>()->seed};
        level.layers.insert(top + 1, added);
    }
    return theme.ruleLayers.size() - 1;
}

int addRuleGroup(Project& project, int levelId, qsizetype layer, const QString& name)
{
    layer = layer < 0 ? topRuleLayer(project, levelId) : layer;
    Theme& theme = themeOfLevel(project, levelId);
    const int id = takeRuleId(project, theme);
    theme.ruleLayers[layer].groups.prepend({.id = id, .name = name});
    return id;
}

int addRule(Project& project, int levelId, RulePlace place, PatternRule rule)
{
    if (place.group < 0) {
        const QString name = Tr::tr("My rules");
        place = {place.layer < 0 ? topRuleLayer(project, levelId) : place.layer, 0};
        if (themeOfLevel(project, levelId).ruleLayers[place.layer].groups.value(0).name != name)
            addRuleGroup(project, levelId, place.layer, name);
    }
    Theme& theme = themeOfLevel(project, levelId);
    rule.id = takeRuleId(project, theme);
    theme.ruleLayers[place.layer].groups[place.group].rules.insert(
        std::max<qsizetype>(place.rule, 0), rule);
    return rule.id;
}

void removeRules(Project& project, const QString& themeId, RulePlace place)
{
    Theme& theme = themeToEdit(project, themeId);
    QList<RuleGroup>& groups = theme.ruleLayers[place.layer].groups;
    if (place.rule >= 0) {
        groups[place.group].rules.remove(place.rule);
        return;
    }
    const QList<RuleGroup> removed = place.group >= 0 ? QList{groups.takeAt(place.group)} : groups;
    const QString layer = place.group >= 0 ? QString() : theme.ruleLayers.takeAt(place.layer).layer;
    if (theme.layers.size() > 1 && !findBy(std::as_const(theme.looks), &Look::layer, layer))
        theme.layers.removeAll(layer);
    for (Level& level : project.levels) {
        if (level.theme != themeId)
            continue;
        level.optionalRules.removeIf([&](int id) { return findBy(removed, &RuleGroup::id, id); });
        if (place.group < 0)
            removeAutoLayers(level.layers, layer);
    }
}

void moveRules(Theme& theme, RulePlace place, bool isUp)
{
    const QList<RuleLayer*> layers = ruleLayersFromTop(theme);
    RuleLayer& layer = theme.ruleLayers[place.layer];
    const int step = isUp ? -1 : 1;
    if (place.group < 0) {
        const qsizetype index = theme.layers.indexOf(layer.layer);
        if (const qsizetype target = index - step; target >= 0 && target < theme.layers.size())
            theme.layers.move(index, target);
    } else if (place.rule < 0) {
        RuleLayer* neighbour = layers.value(layers.indexOf(&layer) + step);
        moveByOne(layer.groups, place.group, isUp, neighbour ? &neighbour->groups : nullptr);
    } else {
        QList<RuleGroup*> groups;
        for (RuleLayer* each : layers) {
            for (RuleGroup& group : each->groups)
                groups.append(&group);
        }
        RuleGroup* neighbour = groups.value(groups.indexOf(&layer.groups[place.group]) + step);
        moveByOne(layer.groups[place.group].rules, place.rule, isUp,
                  neighbour ? &neighbour->rules : nullptr);
    }
}

void setCondition(PatternRule& rule, const RuleCondition& condition)
{
    rule.conditions.removeIf([&](const RuleCondition& other) { return other.at == condition.at; });
    if (!condition.terrain.isEmpty())
        rule.conditions.append(condition);
    std::ranges::stable_sort(rule.conditions, {}, [](const RuleCondition& each) {
        return std::pair(each.at.y(), each.at.x());
    });
}

RuleStamp stampOf(const Raster<TileRef>& tiles, QSize cellSize)
{
    const QPoint foot(tiles.bounds().left() + (tiles.width() - 1) / 2, tiles.bounds().bottom());
    const auto pixels = [](int cells, int side) {
        return std::clamp(cells * side, -PatternRule::maxOffset, PatternRule::maxOffset);
    };
    RuleStamp stamp;
    forEachCell(tiles.bounds(), [&](QPoint cell) {
        if (!tiles[cell].isNull())
            stamp.tiles.append({tiles[cell],
                                {pixels(cell.x() - foot.x(), cellSize.width()),
                                 pixels(cell.y() - foot.y(), cellSize.height())}});
    });
    return stamp;
}

} // namespace mapwright
