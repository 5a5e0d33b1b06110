#pragma once

#include "core/generate/recipe_runner.h"

namespace mapwright::test {

/// A map in the text legend, a string per row.
using Rows = QStringList;

/// The generators that come with the program, loaded from their modules.
const GeneratorRegistry& shippedGenerators();

/// A level of the standard project, to be set up and run.
struct Trial {
    /// The recipe is one step of that generator, at its default size unless one is given.
    explicit Trial(const QString& generator, QSize size = {},
                   GeneratorRegistry registry = shippedGenerators());

    /// Gives the level the view that its steps need, and the project their prefabs.
    void prepareForRecipe();
    /// Changes parameters of the last step.
    Trial& set(const QVariantMap& parameters);
    /// Puts `rows` in the base, and locks them.
    Trial& lock(QPoint at, const Rows& rows);

    Base run(quint64 seed);
    Base runWithFrames(quint64 seed);
    /// What the run threw, which must be of type `Expected`; empty if it threw nothing.
    template <typename Expected>
    QString failure()
    {
        try {
            run(1);
        } catch (const Expected& error) {
            return error.message();
        }
        return {};
    }

    Level levelWith(const Base& base) const;
    Cell cell(const QString& terrain) const;

    GeneratorRegistry generators;
    Project project;
    Level level;
};

/// The cells in the standard legend, with the entities among `objects` over them.
Rows rowsOf(const Grid<Cell>& cells, const QList<MapObject>& objects = {});
/// The part of `rows` in `rect`.
Rows partOf(const Rows& rows, const QRect& rect);
/// The null character outside the map.
QChar charAt(const Rows& rows, QPoint cell);
/// The cells that hold one of `characters`, in reading order.
QList<QPoint> cellsWith(const Rows& rows, const QString& characters);
QList<MapObject> ofType(QList<MapObject> objects, const QString& type);

} // namespace mapwright::test
