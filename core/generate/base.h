#pragma once

#include "core/generate/frame.h"
#include "core/model/recipe.h"
#include "core/model/run_history.h"

#include <QSet>

namespace mapwright {

/// What the steps so far have set out to give a level.
struct Promises {
    /// Each includes those before it.
    enum class Passage { None, Connected, Playable };

    bool exit = false;
    Passage passage = Passage::None;
};

/// What a recipe produced.
struct Base : MapContent {
    /// What a level takes over from a whole run.
    struct Run {
        RunHistory history;
        /// The version that each step ran with, by its id.
        QHash<QString, int> versions;
        /// See followingTypes().
        QSet<QString> followingTypes;
    };

    QList<Notice> notices;
    /// Empty unless asked for.
    QList<Frame> frames;
    Promises promises;
    /// The checksum that it had when a step last repaired it.
    std::optional<quint64> repaired;
    std::optional<Run> run;
    /// See Level::layout().
    quint64 layout = 0;

    const MapContent& content() const { return *this; }
};

} // namespace mapwright
