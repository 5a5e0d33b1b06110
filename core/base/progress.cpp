#include "core/base/progress.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace mapwright {

namespace {

thread_local Progress* innermostProgress = nullptr;

} // namespace

void Progress::listenTo(const std::function<void()>& work, const Listener& listener)
{
    Progress whole(1);
    whole.m_listener = &listener;
    whole.m_start = 0;
    whole.m_partShare = 1;
    whole.m_current = 1;
    work();
}

Progress::Progress(qint64 parts)
    : m_outer(std::exchange(innermostProgress, this)), m_parts(std::max<qint64>(parts, 1))
{
    if (!m_outer)
        return;
    m_listener = m_outer->m_listener;
    m_start = m_outer->m_start + m_outer->m_partShare * double(m_outer->m_done);
    m_partShare = m_outer->m_partShare * double(m_outer->m_current) / double(m_parts);
}

Progress::~Progress()
{
    innermostProgress = m_outer;
}

void Progress::report()
{
    constexpr int reports = 200;
    m_nextReport = m_listener ? m_done + m_parts / reports : std::numeric_limits<qint64>::max();
    if (m_listener)
        (*m_listener)(std::min(1.0, m_start + m_partShare * double(m_done)));
}

} // namespace mapwright
