#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Leaves the open prefab for a level that is built of prefabs, regenerates that, and marks where
/// the prefab went until the next change.
class PrefabTryOut : public QObject {
public:
    explicit PrefabTryOut(const WindowParts& parts);

    bool isPossible() const;
    void start();

private:
    void showResult();
    /// Makes the recipe owe one of the prefab, and runs it again.
    void insist(const QString& name);

    WindowParts m_parts;
    /// The name of the prefab for which a run is under way.
    QString m_awaited;
    QList<QRect> m_places;
};

} // namespace mapwright
