#include "editor/ui/window/file_jobs.h"

#include "editor/ui/widgets/basics.h"

namespace mapwright {

FileJobs::FileJobs(QWidget& window)
    : m_window(window),
      m_background([this](const auto& outcome) { report(outcome.failure); }, &m_thread)
{
}

void FileJobs::start(const Job& job)
{
    finish();
    m_job = job;
    m_background.start([work = job.work] {
        work();
        return std::monostate();
    });
}

bool FileJobs::finish()
{
    if (!isBusy())
        return true;
    m_background.finish();
    return m_hasSucceeded;
}

void FileJobs::report(const QString& cause)
{
    const Job job = std::exchange(m_job, {});
    job.done(cause.isEmpty());
    if (!cause.isEmpty())
        showMessage(&m_window, QMessageBox::Critical, job.failure, cause);
    m_hasSucceeded = cause.isEmpty();
}

} // namespace mapwright
