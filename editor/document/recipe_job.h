#pragma once

#include "core/generate/recipe_runner.h"
#include "core/generate/run_cache.h"
#include "editor/document/background_job.h"

#include <QObject>
#include <functional>

namespace mapwright {

/// Runs a recipe on a snapshot, off the GUI thread. Starting again cancels the previous run. A run
/// begins at the first step whose input differs from its input in the last finished run.
class RecipeJob : public QObject {
    Q_OBJECT

public:
    explicit RecipeJob(GeneratorRegistry generators, QObject* parent = nullptr);

    /// With `before`, the level may first grow as sizeAfterChange() says. The base has its size.
    void start(const Project& project, const Level& level, bool wantsFrames,
               const std::optional<Recipe>& before = std::nullopt);
    /// Starts runLastReroll(). Records no frames.
    void startLastReroll(const Project& project, const Level& level);
    void cancel() { m_job.cancel(); }
    /// Returns true from start() until finished(), failed() or cancel().
    bool isRunning() const { return m_job.isRunning(); }

signals:
    void progressed(int percent);
    /// See RunOptions::printed.
    void printed(const QString& step, const QStringList& lines);
    void finished(const mapwright::Base& base);
    void failed(const QString& message, std::optional<QPoint> cell = std::nullopt);

private:
    struct Result {
        Base base;
        RunCache cache;
    };
    using Run = std::function<Base(const Project&, const Level&, const GeneratorRegistry&,
                                   const RunOptions&)>;

    void launch(const Run& run, const Project& project, const Level& level, bool wantsFrames);

    void deliver(const BackgroundJob<Result>::Outcome& outcome);

    GeneratorRegistry m_generators;
    RunCache m_cache;
    BackgroundJob<Result> m_job;
};

} // namespace mapwright
