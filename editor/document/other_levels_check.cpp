#include "editor/document/other_levels_check.h"

namespace mapwright {

OtherLevelsCheck::OtherLevelsCheck(Workspace& workspace)
    : m_workspace(workspace), m_job([this](const Job::Outcome& outcome) { deliver(outcome); })
{
    workspace.on(Workspace::Content | Workspace::CurrentLevel, this, [this] { request(); });
    request();
}

void OtherLevelsCheck::request()
{
    QList<Level> levels = m_workspace.project().levels;
    levels.removeIf([this](const Level& level) {
        return level.id == m_workspace.level().id || m_workspace.project().world.contains(level.id);
    });
    if (levels.isEmpty()) {
        m_job.cancel();
        deliver({});
        return;
    }
    m_job.start([definitions = Definitions(m_workspace.project()), levels,
                 known = m_checked](const StopToken& stop) {
        QList<std::shared_ptr<const Checked>> all;
        for (const Level& level : levels) {
            const auto same = std::ranges::find_if(known, [&](const auto& checked) {
                return checked->level == level && checked->definitions == definitions;
            });
            if (same != known.end()) {
                all.append(*same);
                continue;
            }
            const Report report = findProblems(definitions, level, stop);
            all.append(std::make_shared<const Checked>(
                Checked{definitions, level,
                        report.isOk() ? std::nullopt : std::optional(headlineOf(report))}));
        }
        return all;
    });
}

void OtherLevelsCheck::deliver(const Job::Outcome& outcome)
{
    m_checked = outcome.result;
    QList<Failure> failures;
    for (const std::shared_ptr<const Checked>& checked : std::as_const(m_checked)) {
        if (checked->headline)
            failures.append({checked->level.id, checked->level.name, *checked->headline});
    }
    if (std::exchange(m_failures, failures) != failures)
        emit changed();
}

} // namespace mapwright
