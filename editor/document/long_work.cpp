#include "editor/document/long_work.h"

#include "core/base/progress.h"
#include "editor/document/background_job.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QPointer>
#include <QScopeGuard>
#include <QSemaphore>

namespace mapwright {

QThreadPool* LongWork::pool()
{
    // Cancelled work may hold a thread for a while, so there are more threads than cores.
    constexpr int maxThreads = 32;
    static QPointer<QThreadPool> threads;
    if (!threads) {
        threads = new QThreadPool(QCoreApplication::instance());
        threads->setMaxThreadCount(maxThreads);
    }
    return threads;
}

bool LongWork::run(const QString& label, const std::function<void()>& work)
{
    constexpr int instantMilliseconds = 4;
    if (isRunning()) {
        guarded(work);
        return true;
    }

    QEventLoop loop;
    std::optional<QString> failure;
    BackgroundJob<std::monostate> job(
        [&](const auto& outcome) {
            failure = outcome.failure;
            loop.quit();
        },
        pool());
    job.onProgress([this](int percent) { emit progressed(percent); });
    const auto ended = std::make_shared<QSemaphore>();
    job.start([work, ended](const JobControl& control) {
        const auto end = qScopeGuard([&] { ended->release(); });
        Progress::listenTo(work, [&](double done) {
            control.check();
            control.setProgress(done);
        });
        return std::monostate();
    });

    m_isCancelled = false;
    if (ended->tryAcquire(1, instantMilliseconds)) {
        job.finish();
    } else {
        m_loop = &loop;
        emit started(label);
        if (!m_isCancelled)
            loop.exec();
        m_loop = nullptr;
        // The loop also ends when the application quits.
        m_isCancelled |= !failure;
        emit finished(m_isCancelled);
    }
    if (m_isCancelled || !failure)
        return false;
    if (!failure->isEmpty())
        throw Error(*failure);
    return true;
}

void LongWork::cancel()
{
    if (!isRunning())
        return;
    m_isCancelled = true;
    m_loop->quit();
}

bool LongWork::postpones(QObject* context, const std::function<void()>& action)
{
    if (isRunning())
        connect(this, &LongWork::finished, context, action,
                Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
    return isRunning();
}

} // namespace mapwright
