#pragma once

#include "core/model/project.h"
#include <QStringList>
#include <QVariantMap>

namespace mapwright {

/// Which of the project's prefabs a step uses. As text, it is names with commas between them, and
/// `!` before those that are left out. A backslash makes the next character part of the name.
struct MAPWRIGHT_EXPORT PrefabSet {
    static constexpr QLatin1StringView parameterKey{"prefabs"};

    /// If empty, all prefabs are chosen, including those that are added later.
    QStringList chosen;
    QStringList leftOut;

    static PrefabSet parse(const QString& text);
    /// Returns the set in a step's parameters.
    static PrefabSet of(const QVariantMap& parameters);
    QString text() const;

    /// Names are compared in any letter case, unless one matches exactly.
    bool contains(const QList<Prefab>& prefabs, const Prefab& prefab) const;
    /// Returns the prefabs of this set, in the order of `chosen`. Throws Error if a chosen name is
    /// unknown.
    QList<Prefab> from(const QList<Prefab>& prefabs) const;

    bool operator==(const PrefabSet&) const = default;
};

/// Returns the prefab that has this name, or is shown under it, in any letter case. Returns null if
/// there is none.
MAPWRIGHT_EXPORT const Prefab* findPrefab(const QList<Prefab>& prefabs, const QString& name);

} // namespace mapwright
