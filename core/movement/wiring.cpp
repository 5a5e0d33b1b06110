#include "core/movement/wiring.h"

#include <QMap>
#include <QSet>

namespace mapwright {

namespace {

bool isAboutLever(const QString& need)
{
    return itemOfNeed(need) == ItemRules::leverItem;
}

/// Returns the indexes of the levers that each gate is wired to, by the gate's index.
QMap<int, QList<int>> leversOfGates(const QList<ItemSite>& sites)
{
    QHash<ItemSite::Reference, int> indexes;
    for (int index = 0; index < sites.size(); ++index)
        indexes.insert(sites[index].object, index);
    QMap<int, QList<int>> levers;
    const auto wire = [&](int lever, int gate) {
        if (sites[lever].rules.toggles.contains(ItemRules::leverItem) &&
            std::ranges::any_of(sites[gate].rules.needs, isAboutLever) &&
            !levers[gate].contains(lever))
            levers[gate].append(lever);
    };
    for (int index = 0; index < sites.size(); ++index) {
        for (const ItemSite::Reference& reference : sites[index].references) {
            if (const int other = indexes.value(reference, -1); other >= 0) {
                wire(index, other);
                wire(other, index);
            }
        }
    }
    for (QList<int>& each : levers)
        std::ranges::sort(each);
    return levers;
}

void addSuffixToLevers(ItemRules& rules, const QString& suffix)
{
    for (QStringList* names : {&rules.gives, &rules.needs, &rules.usesUp, &rules.toggles}) {
        for (QString& name : *names) {
            const QString item = itemOfNeed(name);
            const bool isNegated = names == &rules.needs && item != name;
            name = (isNegated ? QString(ItemRules::negation) : QString()) + item;
            if (item.startsWith(ItemRules::leverItem) && !item.contains(u'\n'))
                name += suffix;
        }
    }
}

} // namespace

QList<ItemRules> wiredRules(const ItemLogic::LevelSites& levels)
{
    QList<ItemSite> sites;
    for (const auto& level : levels)
        sites += level.second;
    QList<ItemRules> rules;
    for (const ItemSite& site : std::as_const(sites))
        rules.append(site.rules);

    QList<QList<int>> circuits;
    const QMap<int, QList<int>> wires = leversOfGates(sites);
    for (const auto& [gate, levers] : wires.asKeyValueRange()) {
        const bool isNew = !circuits.contains(levers);
        if (isNew)
            circuits.append(levers);
        const QString suffix = "\ncircuit " + QString::number(circuits.indexOf(levers));
        for (QString& need : rules[gate].needs)
            need += isAboutLever(need) ? suffix : QString();
        for (const int lever : isNew ? levers : QList<int>()) {
            rules[lever].toggles.removeAll(ItemRules::leverItem);
            rules[lever].toggles.append(ItemRules::leverItem + suffix);
        }
    }
    for (qsizetype index = 0; const auto& [levelId, own] : levels) {
        for (const qsizetype end = index + own.size(); index < end; ++index)
            addSuffixToLevers(rules[index], "\nlevel " + QString::number(levelId));
    }
    return rules;
}

} // namespace mapwright
