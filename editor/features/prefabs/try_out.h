#pragma once

#include "editor/ui/window/window_parts.h"

namespace mapwright {

/// Switches from the open prefab to a level that is built of prefabs and regenerates that level.
/// Marks where the prefab was placed, until the next change.
class PrefabTryOut : public QObject {
public:
    explicit PrefabTryOut(const WindowParts& parts);

    bool isPossible() const;
    void start();

private:
    void showResult();
    /// Sets the prefab's minimum count to 1 and runs the recipe again.
    void requireAtLeastOne(const QString& name);

    WindowParts m_parts;
    /// The name of the prefab that the current run is testing.
    QString m_awaited;
    QList<QRect> m_places;
};

} // namespace mapwright
