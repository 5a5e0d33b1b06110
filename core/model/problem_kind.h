#pragma once

#include "core/base/export.h"

#include <QString>

#include <optional>
#include <span>

namespace mapwright {

/// The kinds of problem that the checks find. The table in problem_kind.cpp has the same order.
enum class ProblemKind {
    NoFloor,
    NoStart,
    NoExit,
    CutOffRegion,
    UnreachableExit,
    UnreachableEntity,
    EntityInWall,
    NarrowPassage,
    KeyBehindDoor,
    KeyCycle,
    MissingKey,
    SoftLock,
    NeedsBlocking,
    UnsupportedOrientation,
    CheckFailed,
    OpenToVoid,
    ExtraStart,
    UnlinkedTeleporter,
    HiddenObstacle,
    FalseObstacle,
    StrayShape,
    GeneratorWarning,
    NotProven,
    BypassedDoor,
    UnneededItem,
    BrokenLink,
    UnreachableLevel,
    ImpossibleJump,
};

/// An error makes a level fail its checks, and a warning does not.
enum class Severity { Warning, Error };

struct ProblemKindInfo {
    ProblemKind kind;
    /// A stable identifier for scripts and files, such as `cut_off_region`.
    QLatin1StringView key;
    Severity severity;
    /// True if repair has a fix for this kind.
    bool isRepairable;
};

/// Returns the whole table.
MAPWRIGHT_EXPORT std::span<const ProblemKindInfo> problemKinds();
MAPWRIGHT_EXPORT const ProblemKindInfo& infoOf(ProblemKind kind);
/// Returns nothing if no kind has that key.
MAPWRIGHT_EXPORT std::optional<ProblemKind> problemKindWithKey(QStringView key);

inline QString keyOf(ProblemKind kind)
{
    return infoOf(kind).key;
}

/// Returns true if the problem is that the character cannot reach an entity.
constexpr bool isUnreachable(ProblemKind kind)
{
    return kind == ProblemKind::UnreachableExit || kind == ProblemKind::UnreachableEntity;
}

/// Returns true if the problem is that locked doors block the path to a key.
constexpr bool isKeyLockedAway(ProblemKind kind)
{
    return kind == ProblemKind::KeyBehindDoor || kind == ProblemKind::KeyCycle;
}

} // namespace mapwright
