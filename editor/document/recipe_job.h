#pragma once

#include "core/generate/recipe_runner.h"
#include "core/generate/run_memo.h"

#include <QFutureWatcher>

namespace mapwright {

/// Runs a recipe on a snapshot, off the GUI thread. Starting again drops the run before.
/// A run begins at the first step whose input differs from that of the last finished one.
class RecipeJob : public QObject {
    Q_OBJECT

public:
    explicit RecipeJob(GeneratorRegistry generators, QObject* parent = nullptr);
    ~RecipeJob() override;

    void start(const Project& project, const Level& level, bool wantsFrames);
    /// See runLastReroll(). It records no frames.
    void startLastReroll(const Project& project, const Level& level);
    void cancel();
    /// From start() until finished(), failed() or cancel().
    bool isRunning() const { return m_isRunning; }

signals:
    void progressed(int percent);
    void finished(const mapwright::Base& base);
    void failed(const QString& message, std::optional<QPoint> cell = std::nullopt);

private:
    struct Outcome {
        std::optional<Base> base;
        RunMemo memo;
        /// Why there is no base.
        QString failure;
        std::optional<QPoint> cell;
    };
    using Run = decltype(&runRecipe);

    void launch(Run run, const Project& project, const Level& level, bool wantsFrames);

    void deliver();

    GeneratorRegistry m_generators;
    QFutureWatcher<Outcome> m_watcher;
    RunMemo m_memo;
    bool m_isRunning = false;
};

} // namespace mapwright
