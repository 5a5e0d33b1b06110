#pragma once

#include "core/generate/recipe_runner.h"
#include "core/generate/run_cache.h"
#include "editor/document/background_job.h"

#include <QObject>

namespace mapwright {

/// Runs a recipe on a snapshot, off the GUI thread. Starting again cancels the previous run. A run
/// begins at the first step whose input differs from its input in the last finished run.
class RecipeJob : public QObject {
    Q_OBJECT

public:
    explicit RecipeJob(GeneratorRegistry generators, QObject* parent = nullptr);

    void start(const Project& project, const Level& level, bool wantsFrames);
    /// Starts runLastReroll(). Records no frames.
    void startLastReroll(const Project& project, const Level& level);
    void cancel() { m_job.cancel(); }
    /// Returns true from start() until finished(), failed() or cancel().
    bool isRunning() const { return m_job.isRunning(); }

signals:
    void progressed(int percent);
    void finished(const mapwright::Base& base);
    void failed(const QString& message, std::optional<QPoint> cell = std::nullopt);

private:
    struct Result {
        Base base;
        RunCache cache;
    };
    using Run = decltype(&runRecipe);

    void launch(Run run, const Project& project, const Level& level, bool wantsFrames);

    void deliver(const BackgroundJob<Result>::Outcome& outcome);

    GeneratorRegistry m_generators;
    RunCache m_cache;
    BackgroundJob<Result> m_job;
};

} // namespace mapwright
