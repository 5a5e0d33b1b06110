#include "editor/document/background_job.h"
#include "core/base/unused_memory.h"

#include <QtConcurrentRun>
#include <mutex>

namespace mapwright {

namespace {

void prepareForJobs()
{
    // QPainter and QImage hand parts of their work to the global pool, and wait for them. If jobs
    // held all its threads, the window could not draw until one of them ended.
    constexpr int spareThreads = 64;
    QThreadPool::globalInstance()->setMaxThreadCount(QThread::idealThreadCount() + spareThreads);
    releaseLargeBlocksWhenFreed();
}

} // namespace

JobControl::JobControl(QPromise<Posted>& promise)
    : StopToken{[&promise] { return promise.isCanceled(); }}, m_promise(promise)
{
    promise.setProgressRange(0, 100);
}

void JobControl::setProgress(double done) const
{
    m_promise.setProgressValue(int(done * 100));
}

void JobControl::post(Callback callback) const
{
    m_promise.addResult(std::make_shared<Callback>(std::move(callback)));
}

BackgroundJobBase::BackgroundJobBase(QThreadPool* pool) : m_pool(pool)
{
    static std::once_flag prepared;
    std::call_once(prepared, prepareForJobs);

    QObject::connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, &m_watcher, [this](int index) {
        if (m_report)
            std::exchange(*m_watcher.resultAt(index), {})();
    });
    QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this] { deliver(); });
}

bool BackgroundJobBase::isRunning() const
{
    return m_report || m_next;
}

void BackgroundJobBase::cancel()
{
    m_next.reset();
    if (std::exchange(m_report, {}))
        m_watcher.cancel();
}

void BackgroundJobBase::finish()
{
    if (m_next) {
        waitForWork();
        deliver();
    }
    waitForWork();
    deliver();
}

void BackgroundJobBase::onProgress(const std::function<void(int)>& report)
{
    QObject::connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, &m_watcher,
                     [this, report](int percent) {
                         if (m_report)
                             report(percent);
                     });
}

void BackgroundJobBase::startTask(Task task)
{
    cancel();
    if (m_isBusy)
        m_next = std::move(task);
    else
        launch(std::move(task));
}

void BackgroundJobBase::launch(Task task)
{
    m_isBusy = true;
    m_report = std::move(task.report);
    m_watcher.setFuture(QtConcurrent::run(
        m_pool, [work = std::move(task.work)](QPromise<JobControl::Posted>& promise) {
            try {
                work(JobControl(promise));
            } catch (const Cancelled&) {
                return; // If the job was not cancelled, its outcome already holds a failure.
            }
        }));
}

void BackgroundJobBase::deliver()
{
    if (!std::exchange(m_isBusy, false))
        return;
    if (std::optional<Task> next = std::exchange(m_next, std::nullopt))
        launch(std::move(*next));
    else if (const std::function<void()> report = std::exchange(m_report, {}))
        report();
}

} // namespace mapwright
