#pragma once

#include <QHashFunctions>

namespace mapwright {

/// What is open for editing: a level, a prefab, or nothing.
struct EditTarget {
    enum class Kind { None, Level, Prefab };

    Kind kind = Kind::None;
    /// A level's id, or a prefab's index in the project.
    int id = 0;

    static EditTarget level(int levelId) { return {Kind::Level, levelId}; }
    static EditTarget prefab(int index) { return {Kind::Prefab, index}; }

    bool isNone() const { return kind == Kind::None; }
    bool isLevel() const { return kind == Kind::Level; }
    bool isPrefab() const { return kind == Kind::Prefab; }

    bool operator==(const EditTarget&) const = default;
    friend size_t qHash(EditTarget target, size_t seed = 0)
    {
        return qHashMulti(seed, int(target.kind), target.id);
    }
};

} // namespace mapwright
