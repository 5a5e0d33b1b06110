#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <memory>
#include <optional>

class QEventLoop;

namespace mapwright {

/// Runs work that the user waits for, such as a large edit, on another thread. To the caller it is
/// a plain call. Work that ends within a few milliseconds is simply waited for. Otherwise the
/// window goes on drawing, and whoever listens to started() must hold back the user's input.
class LongWork : public QObject {
    Q_OBJECT

public:
    /// Returns false if the work was cancelled, and throws Error if it failed. Cancelled work is
    /// left to stop by itself, so it must access only the values that it has captured. It reports
    /// its progress with Progress.
    bool run(const QString& label, const std::function<void()>& work);
    /// Works like run(), and returns the result, or nullopt if the work was cancelled.
    template <typename Work>
    auto resultOf(const QString& label, Work work)
    {
        using Result = std::optional<std::invoke_result_t<Work>>;
        const auto result = std::make_shared<Result>();
        const bool isDone = run(label, [result, work = std::move(work)] { *result = work(); });
        return isDone ? std::move(*result) : Result();
    }

    /// Returns true between started() and finished().
    bool isRunning() const { return m_loop != nullptr; }
    void cancel();
    /// Returns false if no work is running. Otherwise `action` is called once the caller of run()
    /// has returned.
    bool postpones(QObject* context, const std::function<void()>& action);

    /// Returns threads for work that must not wait for a generator or a check.
    static QThreadPool* pool();

signals:
    void started(const QString& label);
    void progressed(int percent);
    void finished(bool isCancelled);

private:
    QEventLoop* m_loop = nullptr;
    bool m_isCancelled = false;
};

/// Destroys `value` on another thread. Freeing a large level takes longer than a frame.
template <typename Value>
void freeInBackground(Value value)
{
    QThreadPool::globalInstance()->start([held = std::move(value)] {});
}

} // namespace mapwright
