#pragma once

#include "core/generate/step_run.h"

namespace mapwright {

/// Returns the value of each of the generator's parameters. Throws Error if one is invalid.
QVariantMap checkedParameters(const Step& step, const GeneratorInfo& info, const Legend& legend);

/// Runs single stages of a level's recipe, each with the given hand work.
class StageRunner {
public:
    /// `start` is the level's content before its recipe first ran.
    StageRunner(const Project& project, const Level& level, const MapContent& start,
                const GeneratorRegistry& generators, RunOptions options);

    /// Sets the stage of the next calls, and its range within the progress of the whole run.
    void beginStage(int stage, double progressFrom, double progressTo);

    void runStep(const Step& step, const HandWork& handWork, Base& base);
    void runRetouch(const Retouch& retouch, const HandWork& handWork, Base& base);

    /// Returns a token that throws Cancelled when the user has cancelled.
    StopToken stop() const;

    /// Returns checksumOf(content). Does not read the cells again if they are those of the last
    /// call.
    quint64 checksum(const MapContent& content);

private:
    /// Returns the types of the objects that the step added.
    QSet<QString> runGenerator(const Step& step, quint64 levelSeed,
                               const std::optional<QRegion>& selection, const HandWork& handWork,
                               Base& base);
    QSet<QString> runTask(const StepRun::Task& task, const GeneratorInfo& info,
                          const HandWork& handWork, Base& base,
                          const std::function<void(Generation&)>& work);
    void keepLockedTerrain(const HandWork& handWork, Base& base);
    bool laysOutGraphIn(const QRegion& area) const;
    void reroll(const Retouch& retouch, const HandWork& handWork, Base& base);
    void rerollOnce(const Retouch& retouch, const QRegion& area, const HandWork& handWork,
                    Base& base);
    /// Returns true if the level or its world has fewer errors with `changed` than with `base`.
    bool helps(const MapContent& changed, const MapContent& base, const HandWork& handWork) const;
    Patch withoutSpareObjects(const Patch& repair, const HandWork& handWork,
                              const MapContent& base) const;
    void applyRepair(const Retouch& retouch, const HandWork& handWork, Base& base) const;

    const Project& m_project;
    const Level& m_level;
    const GeneratorRegistry& m_generators;
    RunOptions m_options;
    QSet<QString> m_imported;
    int m_stage = 0;
    double m_progressFrom = 0;
    double m_progressTo = 1;
    double m_progress = 0;
    Grid<Cell> m_summedCells;
    quint64 m_sumOfCells = checksumOf({});
};

} // namespace mapwright
