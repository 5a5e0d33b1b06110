#pragma once

#include "core/generate/base.h"
#include "core/model/project.h"

#include <variant>

namespace mapwright {

/// What each stage of the last run gave, so that the next run can skip the stages whose input is
/// the same. It is a cheap value.
class MAPWRIGHT_EXPORT RunMemo {
public:
    struct Input {
        std::variant<Step, Retouch> stage;
        HandWork handWork;
        MapContent base;

        bool operator==(const Input&) const = default;
    };

    /// Takes up the settings of a new run, and forgets all results if they differ.
    void begin(const Project& project, const Level& level, bool wantsFrames);

    /// Returns the result of that stage of the last run, or null if its input was another.
    const Base* find(qsizetype stage, const Input& input) const;
    /// Forgets the results of the later stages. The earlier ones must be there.
    void put(qsizetype stage, const Input& input, const Base& result);

private:
    struct Settings {
        Legend legend;
        QList<Prefab> prefabs;
        quint64 seed = 0;
        Movement movement;
        Goal goal = Goal::Automatic;
        bool hasFrames = false;

        bool operator==(const Settings&) const = default;
    };

    Settings m_settings;
    QList<Step> m_steps;
    QList<std::pair<Input, Base>> m_results;
};

} // namespace mapwright
