#pragma once

#include "core/generate/base.h"
#include "core/model/project.h"

#include <variant>

namespace mapwright {

/// A cache of the stage results of the last run. The next run can skip the stages whose input is
/// the same. It is cheap to copy.
class MAPWRIGHT_EXPORT RunCache {
public:
    struct Input {
        std::variant<Step, Retouch> stage;
        HandWork handWork;
        MapContent base;

        bool operator==(const Input&) const = default;
    };

    /// Stores the settings of a new run, and clears all results if the settings have changed.
    void begin(const Project& project, const Level& level, bool wantsFrames);

    /// Returns the cached result of the stage, or nothing if there is none for this input.
    std::optional<Base> find(qsizetype stage, const Input& input) const;
    /// Stores a result and removes those of later stages. All earlier stages must be stored.
    void put(qsizetype stage, const Input& input, const Base& result);

private:
    struct Settings {
        Legend legend;
        QList<Prefab> prefabs;
        quint64 seed = 0;
        Movement movement;
        Goal goal = Goal::Automatic;
        bool hasFrames = false;
        QList<Tileset> tilesets;
        QSize tileSize;

        bool operator==(const Settings&) const = default;
    };

    /// A MapContent that takes little memory beside those of later stages. Most stages only append
    /// objects, so the objects can be the start of a later stage's list.
    struct StoredContent {
        Grid<Cell> cells;
        bool isPacked = false;
        QList<MapObject> objects;
        qsizetype objectCount = 0;

        static StoredContent of(const MapContent& content);
        bool equals(const MapContent& content) const;
        MapContent restored() const;
    };

    /// The contents of `input` and `result` are stored apart.
    struct Entry {
        Input input;
        Base result;
        StoredContent before;
        StoredContent after;
    };

    /// Makes the stored contents as small as they can be beside `latest`.
    void shrinkBeside(const MapContent& latest);

    Settings m_settings;
    QList<Step> m_steps;
    QList<Entry> m_results;
};

} // namespace mapwright
