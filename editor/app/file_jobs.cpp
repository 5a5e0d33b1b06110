#include "editor/app/file_jobs.h"

#include "core/base/guarded.h"
#include "editor/widgets/basics.h"

#include <QtConcurrentRun>

namespace mapwright {

FileJobs::FileJobs(QWidget& window) : m_window(window)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] { finish(); });
}

void FileJobs::start(Job job)
{
    finish();
    m_watcher.setFuture(
        QtConcurrent::run(&m_thread, [work = std::move(job.work)]() -> std::optional<QString> {
            try {
                guarded(work);
                return std::nullopt;
            } catch (const Error& error) {
                return error.message();
            }
        }));
    m_job = std::move(job);
}

bool FileJobs::finish()
{
    const std::optional<Job> job = std::exchange(m_job, std::nullopt);
    if (!job)
        return true;
    const std::optional<QString> cause = m_watcher.result();
    job->done(!cause);
    if (cause)
        showMessage(&m_window, QMessageBox::Critical, job->failure, *cause);
    return !cause;
}

} // namespace mapwright
