#pragma once

#include "editor/document/recipe_job.h"
#include "editor/document/workspace.h"

namespace mapwright {

/// Rerolls the current level. A new recipe reaches the document together with its base, as one undo
/// step, so the two always agree; the base goes under the paint as it is by then.
class Regenerator : public QObject {
    Q_OBJECT

public:
    /// All that a run depends on or brings with it.
    struct Plan {
        Recipe recipe;
        QSize size;
        QString theme;
        /// Builds the level around all hand work, as for a new seed.
        bool rebuilds = false;
        /// The user has agreed that steps of an older version may change the level.
        bool allowsNewVersions = false;

        bool operator==(const Plan&) const = default;
    };

    Regenerator(Workspace& workspace, const GeneratorRegistry& generators);

    /// The plan being worked on, or else the current level's.
    Plan plan() const;
    void run(const QString& label, const Plan& plan, int mergeId = Document::noMerge);
    void regenerate();
    void rebuild();
    void newSeed();
    /// Gives one step a new seed, and leaves the others theirs.
    void reseed(qsizetype step);
    /// Regenerates only these cells, and records that in the recipe.
    void reroll(const QRegion& cells);
    void cancel();

    bool isBusy() const { return m_request.has_value(); }
    /// Why the last run failed, or empty.
    const QString& failure() const { return m_failure; }
    /// The cell that the failure points at.
    std::optional<QPoint> failureCell() const { return m_failureCell; }

signals:
    void stateChanged();
    void progressed(int percent);
    /// The run was dropped, because it would have changed a level that older versions of these
    /// steps made. To go ahead, run `plan`.
    void metOldVersions(const QStringList& steps, const QString& label,
                        const mapwright::Regenerator::Plan& plan);
    /// The current level has a new base. Large levels come without frames.
    void generated(const QList<mapwright::Frame>& frames);

private:
    struct Request {
        QString label;
        Plan plan;
        int mergeId = Document::noMerge;
        /// The level when the run began.
        Level level;
        /// Waits here until a stroke has ended.
        std::optional<Base> base;
    };

    /// The level to run, or unset if the plan cannot be followed.
    std::optional<Level> request(const QString& label, const Plan& plan, int mergeId);
    void followDocument(const Project& before);
    /// Returns whether it has asked the user instead.
    bool asksAboutOldVersions(const Request& request, const Base& base);
    void apply();
    void stop(const QString& failure, std::optional<QPoint> cell = std::nullopt);

    Workspace& m_workspace;
    const GeneratorRegistry& m_generators;
    RecipeJob m_job;
    std::optional<Request> m_request;
    QString m_failure;
    std::optional<QPoint> m_failureCell;
};

} // namespace mapwright
