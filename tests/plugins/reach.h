#pragma once

#include "tests/plugins/trial.h"

#include <QSet>

namespace mapwright::test {

/// The cells of a text map that can be walked to from `from`, with every door open.
inline QSet<QPoint> reachableFrom(const Rows& rows, QPoint from)
{
    QSet<QPoint> reached;
    for (QList<QPoint> waiting{from}; !waiting.isEmpty();) {
        const QPoint cell = waiting.takeLast();
        const QChar character = charAt(rows, cell);
        if (character.isNull() || QStringView(u"#~^ ").contains(character) ||
            reached.contains(cell))
            continue;
        reached.insert(cell);
        for (const QPoint step : sideSteps)
            waiting.append(cell + step);
    }
    return reached;
}

inline bool isInOnePiece(const Rows& rows)
{
    const QList<QPoint> open = cellsWith(rows, ".+,:=Tn@>CoM$rgbyRGBY");
    return reachableFrom(rows, open.value(0)).size() == open.size();
}

/// A level whose recipe is those generators.
inline Trial trialOfSteps(const QStringList& ids, QSize size)
{
    Trial trial(ids.first(), size);
    for (const QString& id : ids.mid(1))
        appendStep(trial.level.recipe, trial.generators.require(id).info);
    trial.prepareForRecipe();
    return trial;
}

} // namespace mapwright::test
