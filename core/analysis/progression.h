#pragma once

#include "core/analysis/check.h"

namespace mapwright {

/// The order in which things must be done in a game.
struct Progression {
    struct Task {
        enum class Kind { Start, Take, Switch, Open, Cross, Exit };

        Kind kind = Kind::Start;
        int level = 0;
        /// The entity's cell. Unset for a terrain to cross.
        std::optional<QPoint> cell;
        /// The key of the entity's type. Empty for a terrain.
        QString type;
        /// The items that it gives, toggles, needs or uses up.
        QStringList items;
        /// False if the exit can be reached without doing it.
        bool isRequired = true;
        /// The number of tasks in the longest chain of arrows that leads to it.
        int rank = 0;
    };

    struct Arrow {
        int from = 0;
        int to = 0;
        /// If true, `from` is only one of several tasks that give what `to` needs.
        bool isChoice = false;

        bool operator==(const Arrow&) const = default;
    };

    /// The most tasks that are put in order.
    static constexpr int maxTasks = 150;

    /// The start, the tasks that the player can do, and the exit if it is reached.
    QList<Task> tasks;
    /// An arrow says that `to` cannot be done before `from`. Those that follow from others are left
    /// out.
    QList<Arrow> arrows;
    /// True if there are too many tasks, or the game is not proven. Then there are no tasks.
    bool isTooLarge = false;
};

/// Returns the progression of the game that the report's level is part of. It has no tasks if the
/// report has no reachability. This searches the game once for each task.
MAPWRIGHT_EXPORT Progression progressionOf(const Report& report, const StopToken& stop = {});

} // namespace mapwright
