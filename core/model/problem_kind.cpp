#include "core/model/problem_kind.h"

#include <algorithm>
#include <array>

namespace mapwright {

namespace {

using namespace Qt::StringLiterals;

constexpr bool repairable = true;
constexpr bool notRepairable = false;

constexpr auto kindTable = std::to_array<ProblemKindInfo>({
    {ProblemKind::NoFloor, "no_floor"_L1, Severity::Error, notRepairable},
    {ProblemKind::NoStart, "no_start"_L1, Severity::Error, repairable},
    {ProblemKind::NoExit, "no_exit"_L1, Severity::Error, repairable},
    {ProblemKind::CutOffRegion, "cut_off_region"_L1, Severity::Error, repairable},
    {ProblemKind::UnreachableExit, "unreachable_exit"_L1, Severity::Error, repairable},
    {ProblemKind::UnreachableEntity, "unreachable_entity"_L1, Severity::Error, repairable},
    {ProblemKind::EntityInWall, "entity_in_wall"_L1, Severity::Error, repairable},
    {ProblemKind::NarrowPassage, "narrow_passage"_L1, Severity::Error, repairable},
    {ProblemKind::KeyBehindDoor, "key_behind_door"_L1, Severity::Error, repairable},
    {ProblemKind::KeyCycle, "key_cycle"_L1, Severity::Error, repairable},
    {ProblemKind::MissingKey, "missing_key"_L1, Severity::Error, repairable},
    {ProblemKind::SoftLock, "soft_lock"_L1, Severity::Error, repairable},
    {ProblemKind::NeedsBlocking, "needs_blocking"_L1, Severity::Error, notRepairable},
    {ProblemKind::UnsupportedOrientation, "unsupported_orientation"_L1, Severity::Error,
     notRepairable},
    {ProblemKind::CheckFailed, "failed"_L1, Severity::Error, notRepairable},
    {ProblemKind::OpenToVoid, "open_to_void"_L1, Severity::Warning, repairable},
    {ProblemKind::ExtraStart, "extra_start"_L1, Severity::Warning, notRepairable},
    {ProblemKind::UnlinkedTeleporter, "unlinked_teleporter"_L1, Severity::Warning, notRepairable},
    {ProblemKind::HiddenObstacle, "hidden_obstacle"_L1, Severity::Warning, notRepairable},
    {ProblemKind::FalseObstacle, "false_obstacle"_L1, Severity::Warning, notRepairable},
    {ProblemKind::StrayShape, "stray_shape"_L1, Severity::Warning, notRepairable},
    {ProblemKind::GeneratorWarning, "generator"_L1, Severity::Warning, notRepairable},
    {ProblemKind::NotProven, "not_proven"_L1, Severity::Error, notRepairable},
    {ProblemKind::BypassedDoor, "bypassed_door"_L1, Severity::Warning, notRepairable},
    {ProblemKind::UnneededItem, "unneeded_item"_L1, Severity::Warning, notRepairable},
    {ProblemKind::BrokenLink, "broken_link"_L1, Severity::Error, notRepairable},
    {ProblemKind::UnreachableLevel, "unreachable_level"_L1, Severity::Error, notRepairable},
    {ProblemKind::ImpossibleJump, "impossible_jump"_L1, Severity::Error, repairable},
});

static_assert(std::ranges::all_of(kindTable,
                                  [](const ProblemKindInfo& info) {
                                      return &info - kindTable.data() == int(info.kind);
                                  }),
              "the table is in the order of ProblemKind");

} // namespace

std::span<const ProblemKindInfo> problemKinds()
{
    return kindTable;
}

const ProblemKindInfo& infoOf(ProblemKind kind)
{
    return problemKinds()[std::size_t(kind)];
}

std::optional<ProblemKind> problemKindWithKey(QStringView key)
{
    for (const ProblemKindInfo& info : kindTable) {
        if (info.key == key)
            return info.kind;
    }
    return std::nullopt;
}

} // namespace mapwright
