#include "tests/plugins/survey.h"

#include "core/formats/text_map.h"

namespace mapwright::test::survey {

namespace {

QRect boundsOf(const Rows& rows)
{
    return {0, 0, int(rows[0].size()), int(rows.size())};
}

} // namespace

bool isOpen(const Rows& rows, QPoint cell, const QString& blocked)
{
    const QChar character = charAt(rows, cell);
    return !character.isNull() && !blocked.contains(character);
}

QList<QPoint> openCells(const Rows& rows, const QString& blocked)
{
    QList<QPoint> cells;
    forEachCell(boundsOf(rows), [&](QPoint cell) {
        if (isOpen(rows, cell, blocked))
            cells.append(cell);
    });
    return cells;
}

int openSides(const Rows& rows, QPoint cell)
{
    return int(
        std::ranges::count_if(sideSteps, [&](QPoint step) { return isOpen(rows, cell + step); }));
}

QHash<QPoint, int> stepsFrom(const Rows& rows, QPoint start, const QString& blocked)
{
    QHash<QPoint, int> steps{{start, 0}};
    for (QList<QPoint> queue{start}; !queue.isEmpty();) {
        const QPoint cell = queue.takeFirst();
        for (const QPoint step : sideSteps) {
            if (isOpen(rows, cell + step, blocked) && !steps.contains(cell + step)) {
                steps.insert(cell + step, steps.value(cell) + 1);
                queue.append(cell + step);
            }
        }
    }
    return steps;
}

int regionCount(const Rows& rows, const QString& blocked)
{
    QHash<QPoint, int> seen;
    int count = 0;
    for (const QPoint cell : openCells(rows, blocked)) {
        if (!seen.contains(cell)) {
            seen.insert(stepsFrom(rows, cell, blocked));
            ++count;
        }
    }
    return count;
}

bool isRimmedBy(const Rows& rows, QChar character)
{
    const QRect inner = boundsOf(rows).adjusted(1, 1, -1, -1);
    return std::ranges::all_of(openCells(rows, character),
                               [&](QPoint cell) { return inner.contains(cell); });
}

Trial& addStep(Trial& trial, const QString& generator, const QVariantMap& parameters)
{
    appendStep(trial.level.recipe, trial.generators.require(generator).info);
    return trial.set(parameters);
}

Trial paintedTrial(const Rows& rows, const QString& generator, const QVariantMap& parameters)
{
    Trial trial(generator, boundsOf(rows).size());
    paintSketch(trial.project.legend, trial.level, rows.join(u'\n').toUtf8(), {});
    return trial.set(parameters);
}

Rows shownRows(Trial& trial, quint64 seed)
{
    const QByteArray text = writeTextLevel(trial.project.legend, trial.levelWith(trial.run(seed)));
    return QString::fromUtf8(text).split(u'\n').first(trial.level.size.height());
}

Rows rowsBeforeLastStep(Trial trial, quint64 seed)
{
    trial.level.recipe.steps.last().enabled = false;
    return shownRows(trial, seed);
}

} // namespace mapwright::test::survey
