#include "core/prefabs/prefab_set.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/tr.h"
#include <algorithm>

namespace mapwright {

namespace {

QString escapedPrefabName(QString name)
{
    name.replace(u'\\', "\\\\").replace(u',', "\\,");
    return name.startsWith(u'!') ? u'\\' + name : name;
}

} // namespace

PrefabSet PrefabSet::parse(const QString& text)
{
    PrefabSet set;
    QString name;
    bool isLeftOut = false;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        if (at == text.size() || text[at] == u',') {
            QStringList& names = isLeftOut ? set.leftOut : set.chosen;
            if (!name.trimmed().isEmpty() && !names.contains(name.trimmed()))
                names.append(name.trimmed());
            name.clear();
            isLeftOut = false;
        } else if (text[at] == u'!' && !isLeftOut && name.trimmed().isEmpty()) {
            isLeftOut = true;
        } else {
            at += int(text[at] == u'\\' && at + 1 < text.size());
            name += text[at];
        }
    }
    return set;
}

PrefabSet PrefabSet::of(const QVariantMap& parameters)
{
    return parse(parameters.value(parameterKey).toString());
}

QString PrefabSet::text() const
{
    QStringList names;
    for (const QString& name : chosen)
        names.append(escapedPrefabName(name));
    for (const QString& name : leftOut)
        names.append(u'!' + escapedPrefabName(name));
    return names.join(", ");
}

bool PrefabSet::contains(const QList<Prefab>& prefabs, const Prefab& prefab) const
{
    const auto namesIt = [&](const QString& name) {
        const Prefab* named = findPrefab(prefabs, name);
        return named && named->name == prefab.name;
    };
    return (chosen.isEmpty() || std::ranges::any_of(chosen, namesIt)) &&
           std::ranges::none_of(leftOut, namesIt);
}

QList<Prefab> PrefabSet::from(const QList<Prefab>& prefabs) const
{
    QList<Prefab> found = chosen.isEmpty() ? prefabs : QList<Prefab>();
    for (const QString& name : chosen) {
        const Prefab* prefab = findPrefab(prefabs, name);
        if (!prefab) {
            QStringList known;
            for (const Prefab& each : prefabs)
                known.append(displayName(each.name));
            throw Error(
                Tr::tr("The project has no prefab \"%1\". It has: %2").arg(name, known.join(", ")));
        }
        if (!findBy(std::as_const(found), &Prefab::name, prefab->name))
            found.append(*prefab);
    }
    for (const QString& name : leftOut) {
        if (const Prefab* prefab = findPrefab(prefabs, name))
            found.removeIf([&](const Prefab& each) { return each.name == prefab->name; });
    }
    return found;
}

const Prefab* findPrefab(const QList<Prefab>& prefabs, const QString& name)
{
    if (const Prefab* exact = findBy(prefabs, &Prefab::name, name))
        return exact;
    const auto found = std::ranges::find_if(prefabs, [&](const Prefab& prefab) {
        return prefab.name.compare(name, Qt::CaseInsensitive) == 0 ||
               displayName(prefab.name).compare(name, Qt::CaseInsensitive) == 0;
    });
    return found != prefabs.end() ? &*found : nullptr;
}

} // namespace mapwright
