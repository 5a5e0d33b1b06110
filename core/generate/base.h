#pragma once

#include "core/generate/frame.h"
#include "core/model/recipe.h"
#include "core/model/run_history.h"

#include <QSet>
#include <memory>

namespace mapwright {

struct FillResult;

/// The promises that the steps have made so far.
struct Promises {
    /// Each value implies the previous ones.
    enum class Passage { None, Connected, Playable };

    bool exit = false;
    Passage passage = Passage::None;
};

/// The result of a recipe.
struct Base : MapContent {
    /// The data that a level stores after a complete run.
    struct Run {
        RunHistory history;
        /// The generator version that each step ran with, by step id.
        QHash<QString, int> versions;
        /// See followingTypes().
        QSet<QString> followingTypes;
        /// Set if the recipe draws in place. Not part of the SDK.
        std::shared_ptr<const FillResult> fill;
        /// The cells that this run has changed after the last stage, to suit the hand work.
        QList<QPoint> fittedCells;
    };

    QList<Notice> notices;
    /// Empty unless RunOptions::wantsFrames is set.
    QList<Frame> frames;
    Promises promises;
    /// The checksum of the base after the last repair by a step.
    std::optional<quint64> repaired;
    std::optional<Run> run;
    /// See Level::layout().
    quint64 layout = 0;
    /// The cells of the last frame, as they were before the frame packed them.
    Grid<Cell> framedCells;

    const MapContent& content() const { return *this; }

    /// Appends a frame that shows the present cells and objects.
    void addFrame(const QString& caption, const FrameMarks& marks, int stage);
};

} // namespace mapwright
